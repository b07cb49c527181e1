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
	'puzzle',
	'daily',
	'learn',
	'analyse --size 6',
	'analyse mastermind',
	'3 --bot "node fixtures/bots/largest.mjs"',
];
const count = total / launches.length;
const seen = new Set();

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
		// It may well find its way to hosting a game.
		const start = () => launch(`${command} --listen 127.0.0.1`, {home});
		const titles = await monkey(start, expectCleanEnd, `${total} ${command}`, count);
		for (const title of titles) seen.add(title);
	},
);

// A short run is not sure to get everywhere.
test.runIf(total >= 50_000)('the monkey has been on every screen', () => {
	const screens =
		'MAXIT,MASTERMIND,TIC-TAC-TOE,REVIEW,ANALYSIS,PUZZLES,PUZZLE,MY MISTAKES,LEARN,DAILY,FRIEND,HISTORY,STATS';
	expect([...seen]).toEqual(expect.arrayContaining(screens.split(',')));
});
