import {writeFileSync} from 'node:fs';
import {expect, test, vi} from 'vitest';
import {main} from '../../source/commands/main.js';
import {fakeProcess} from '../support/fake-process.js';
import {installation} from '../support/run.js';
import {scratch, scratchFile} from '../support/scratch.js';

const board = scratchFile('9 1\n. .');

/** Launches the full screen in this process, and plays a script of what to wait for and what to type then. */
async function play(command, script, folder = scratch()) {
	const fake = fakeProcess();
	const exited = main(command.split(' ').filter(Boolean), fake, installation(folder));
	for (const [wanted, keys] of script) {
		await vi.waitFor(async () => {
			expect(await fake.screen()).toMatch(wanted);
			expect(fake.stdin.listenerCount('data')).toBe(1);
		}, 30_000);
		fake.type(typeof keys === 'string' ? keys : keys(await fake.screen()));
	}

	return {code: await exited, left: await fake.screen(), written: fake.written};
}

test('the menu leaves nothing behind', async () => {
	expect(await play('--no-color', [['Quit', 'q']])).toMatchObject({code: 0, left: ''});
});

test('a click on Quit closes the app under the other listeners to that click', async () => {
	const click = screen => `\u001B[<0;20;${screen.split('\n').findIndex(line => line.includes('Quit')) + 1}M`;
	expect(await play('', [['Quit', click]])).toMatchObject({code: 0, left: ''});
});

test('a direct launch leaves its notice, its board and its result, and can be continued and reviewed', async () => {
	const folder = scratch();
	await play(`abc ${board} human`, [['Size "abc" is not', 'a2\rq']], folder);
	const {left, written} = await play('continue --sound', [['Player 1 1', '\r']], folder);
	expect(left).toMatch(
		/^Player 1: 1 {3}Player 2: 9\n[^]*\*\*[^]*Player 2 wins, 9 to 1\.\n[^]*maxit review\nReplay/,
	);
	expect(written).toContain('\u0007');
	expect((await play('review', [['It costs 16 points', 'q']], folder)).code).toBe(0);
});

test('the computer replies from its worker, and a failed save is told on leaving too', async () => {
	const folder = `${scratch()}/blocked`;
	writeFileSync(folder, '');
	const {left, written} = await play(`${board} greedy`, [['Your move', 'z\ra1\r']], folder);
	expect(left).toMatch(
		/^This game is not being saved[^]*Human wins, 9 to 1\.\nYou win by 8; par was a win by 8\.\nReplay/,
	);
	expect(written).not.toContain('\u0007');
});

test('tic-tac-toe asks what its flags leave open', async () => {
	expect((await play('tictactoe --opponent dumb', [[/Play as[^]*Random/, 'q']])).code).toBe(0);
});
