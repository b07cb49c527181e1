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

test('a monkey causes no crash, hang or broken terminal', {timeout: 100 * count}, async ({annotate}) => {
	const home = scratch();
	const {runs, titles} = await monkey(
		run => launch(launches[run % launches.length], {home}),
		String(count),
		count,
	);
	await annotate(`${runs.length} runs; screens: ${[...titles].join(' ')}`);
	for (const run of runs) {
		expect(run.output).not.toMatch(/crashed|Skipped/);
		expect([0, 130]).toContain((await run.exited).exitCode);
		expectRestored(run);
	}

	expect(titles.size).toBeGreaterThan(2);
});
