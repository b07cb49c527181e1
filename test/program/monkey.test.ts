import {expect, test} from 'vitest';
import {monkey} from '../support/monkey.js';
import {expectRestored, launch} from '../support/program.js';
import {scratch} from '../support/scratch.js';

// For a long run: MONKEY=50000 npx vitest run monkey
const total = Number(process.env.MONKEY ?? 1000);
const launches = [
	'',
	'3 human',
	'mastermind --guesses 4',
	'tictactoe',
	'10 expert',
	'mastermind --breaker computer',
	'2 random',
	'--rules classic',
];
const count = total / launches.length;

async function expectCleanEnd(run) {
	const {exitCode} = await run.exited;
	expect(run.output.match(/(crashed|Skipped)[^]{0,2000}/)?.[0]).toBeUndefined();
	expect([0, 130]).toContain(exitCode);
	expectRestored(run);
}

test.each(launches)(
	'a monkey at "maxit %s" causes no crash, hang or broken terminal',
	{timeout: 60_000 + 100 * count},
	async command => {
		const home = scratch();
		await monkey(() => launch(command, {home}), expectCleanEnd, `${total} ${command}`, count);
	},
);
