import {expect, test} from 'vitest';
import {monkey} from '../support/monkey.js';
import {expectRestored, launch} from '../support/program.js';
import {scratch} from '../support/scratch.js';

// For a long run: MONKEY=50000 npx vitest run monkey
const count = Number(process.env.MONKEY ?? 800);
const launches = [
	'',
	'3 human',
	'mastermind --guesses 4',
	'tictactoe',
	'10 expert',
	'mastermind --breaker computer',
	'2 random',
];

async function expectCleanEnd(run) {
	const {exitCode} = await run.exited;
	expect(run.output.match(/(crashed|Skipped)[^]{0,2000}/)?.[0]).toBeUndefined();
	expect([0, 130]).toContain(exitCode);
	expectRestored(run);
}

test('a monkey causes no crash, hang or broken terminal', {timeout: 100 * count}, async ({annotate}) => {
	const home = scratch();
	const start = run => launch(launches[run % launches.length], {home});
	const {runs, titles} = await monkey(start, expectCleanEnd, String(count), count);
	await annotate(`${runs} runs; screens: ${[...titles].join(' ')}`);

	expect(titles.size).toBeGreaterThan(2);
});
