import {readdirSync, writeFileSync} from 'node:fs';
import {expect, test, vi} from 'vitest';
import {main} from '../../source/commands/main.js';
import {formatInvitation, newKey} from '../../source/friends/live/invitation.js';
import {codeOf, withFriend} from '../friends/support.js';
import {loopback, serve} from '../friends/wire.js';
import {fakeProcess} from '../support/fake-process.js';
import {keys} from '../support/keys.js';
import {installation} from '../support/run.js';
import {scratch, scratchFile} from '../support/scratch.js';

const board = scratchFile('9 1\n. .');

/** Launches the full screen in this process, and plays a script of what to wait for and what to type then. */
async function play(command, script, folder = scratch()) {
	const fake = fakeProcess();
	const exited = main(command.split(' ').filter(Boolean), fake, installation(folder));
	for (const [wanted, typed] of script) {
		await vi.waitFor(async () => {
			expect(await fake.screen()).toMatch(wanted);
			expect(fake.stdin.listenerCount('data')).toBe(1);
		}, 30_000);
		fake.type(typeof typed === 'string' ? typed : typed(await fake.screen()));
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
		/^This game is not being saved[^]*You win, 9 to 1\.\nYou win by 8; par was a win by 8\.\nThere was no mistake.*\nReplay/,
	);
	expect(written).not.toContain('\u0007');
});

test("a friend's code is pasted whole, and the game leaves its result and the reply", async () => {
	const theirs = await withFriend('tictactoe', {}, ['0,0', '0,1', '1,0', '1,1', '2,2']);
	const paste = `\u001B[200~${'Your turn! '.repeat(20)}\n${codeOf(theirs)}\u001B[201~`;
	const {left, written} = await play('--name Bob', [
		['Quit', paste],
		['Your move', '21\r'],
		['Press z', 'q'],
	]);
	expect(left).toMatch(/\nYou win[^]*Your last line for a friend:\nmaxit open mxg1/);
	expect(written).toContain(`]52;c;${btoa(/maxit open \w+/.exec(left)[0])}`);
});

test('a guest who reaches nobody is told so on the ordinary screen', async () => {
	const port = await serve(socket => socket.destroy());
	const word = formatInvitation({key: newKey(), port, addresses: [loopback]});
	const {code, left} = await play(`join ${word} --name Bob`, []);
	expect([code, left]).toEqual([1, expect.stringMatching(/^maxit: Can't reach your friend/)]);
});

test('tic-tac-toe asks what its flags leave open', async () => {
	expect((await play('tictactoe --opponent dumb', [[/Play as[^]*Random/, 'q']])).code).toBe(0);
});

test('the set-up screen says that the seed was given', async () => {
	const script = [
		['Quit', `\r${keys.up}\r`],
		[/Seed +By --seed/, 'q'],
	];
	expect((await play('--seed friend', script)).code).toBe(0);
});

test('a flood is refused, and a signal ends the program with the game saved', async () => {
	const [fake, folder] = [fakeProcess(), scratch()];
	void main([board, 'human'], fake, installation(folder));
	const until = async wanted => vi.waitFor(async () => expect(await fake.screen()).toMatch(wanted), 30_000);
	await vi.waitFor(() => expect(fake.stdin.listenerCount('data')).toBe(1), 30_000);
	fake.type('a2\r');
	await until('Player 1 1');
	fake.type(`\u001B[200~${'a1\r'.repeat(100_000)}\u001B[201~`);
	await until('too much text');
	fake.emit('SIGTERM');
	expect(fake.kill).toHaveBeenCalledWith(42, 'SIGTERM');
	expect(readdirSync(`${folder}/unfinished`)).toEqual([expect.stringMatching(/\.json$/)]);
});

test('a puzzle opens from the command line, and leaves nothing behind', async () => {
	expect(await play('puzzle tictactoe', [[/PUZZLE[^]*Your move/, 'q']])).toMatchObject({code: 0, left: ''});
});

test('a finished daily stays, and its lines for a friend are printed on leaving', async () => {
	const script = [
		['Your guess', keys.resign],
		['Resign this game', 'y'],
		[/Lines for a friend[^]*Esc menu/, 'q'],
	];
	const {left} = await play('daily mastermind --date 2027-01-01', script);
	expect(left).toMatch(/The code was[^]*\n\nMastermind daily 2027-01-01\n.*for practice/);
});
