// Two built programs in two ptys, each with a home of its own.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {expect, onTestFinished, test} from 'vitest';
import {shortGames} from '../friends/players.js';
import {entriesIn, expectOneGame} from '../friends/support.js';
import {eventually, invitationIn, loopback, relayTo} from '../friends/wire.js';
import {expectRestored, launch} from '../support/program.js';
import {bin, environment} from '../support/pty.js';
import {scratch} from '../support/scratch.js';

/** The last line that a program has put on the clipboard. */
function clipboardOf({output}) {
	const [, encoded] = [...output.matchAll(/]52;c;([\w+/=]+)/g)].at(-1);
	return Buffer.from(encoded, 'base64').toString();
}

const pasted = text => `\u001B[200~${text}\u001B[201~`;
const prompt = /Your (?:move|guess):/;

/** Waits until a program has saved so many moves. */
async function saved({dataFolder}, length) {
	await eventually(async () => expect(await entriesIn(dataFolder)).toMatchObject([{length}]));
}

const killings = shortGames.flatMap(game => ['host', 'guest'].map(victim => ({...game, victim})));

test.each(killings)('$flags: the $victim is killed at every move, over a slow line', async game => {
	const host = `host ${game.flags} --listen ${loopback} --name Ann`;
	const players = [launch(host)];
	await players[0].until('maxit join');
	const line = clipboardOf(players[0]);
	const relay = await relayTo(invitationIn(line).port);
	const join = `${line.replace('maxit ', '')} --address ${relay.address} --name Bob`;
	players.push(launch(join));
	const victim = game.victim === 'host' ? 0 : 1;

	for (const [index, move] of game.moves.entries()) {
		for (const player of players) await saved(player, index);
		await players[victim].stop();
		await players[1 - victim].until(`${['Ann', 'Bob'][victim]} is away.`);
		// Whoever is left moves while the other is away, if it is their turn.
		const side = game.movers[index];
		if (side !== victim) players[side].type(`${move}\r`);
		players[victim] = launch([host, join][victim], {home: players[victim].home});
		await players[victim].until(/with (?:Ann|Bob)/);
		if (side === victim) {
			await players[side].until(prompt);
			players[side].type(`${move}\r`);
		}
	}

	for (const player of players) await player.until('Play again?');
	for (const player of players) {
		player.type('n');
		expect(await player.exited).toMatchObject({exitCode: 0});
		expectRestored(player);
		expect(player.text).not.toMatch(/Human|Saved\./);
	}

	await expectOneGame(
		players.map(({dataFolder}) => dataFolder),
		game.moves,
	);
});

test('a script on pipes plays someone on the full screen, who is asked for a name', async () => {
	const script = spawn(process.execPath, [bin, 'host', 'tictactoe', '--listen', loopback], {
		env: environment(scratch()),
	});
	onTestFinished(() => void script.kill('SIGKILL'));
	const closed = once(script, 'close');
	let out = '';
	script.stdout.setEncoding('utf8').on('data', chunk => (out += chunk));
	script.stdin.end('0 0\n1 0\n2 0\n');
	await eventually(() => expect(out).toContain('Waiting for'));
	expect(invitationIn(out).addresses).toEqual([loopback]);

	const bob = launch('');
	await bob.until('Friend');
	await bob.press(pasted(/maxit join \w+/.exec(out)[0]), 'Your name');
	await bob.press('Bob\r', 'Friend plays 0 0');
	await bob.press('01\r', 'Friend plays 1 0');
	await bob.press('11\r', 'Friend has left.');
	expect(await closed).toEqual([0, null]);
	expect(out).toMatch(/Bob plays 1 1[^]*\nHuman wins/);
});

test('a challenge takes one key to send and one paste to accept', async () => {
	const ann = launch('mastermind --secret 3456 --name Ann');
	await ann.until('Your guess');
	await ann.press('3456\r', 'z send');
	await ann.press('z', 'maxit open');
	const bob = launch('');
	await bob.until('Friend');
	await bob.press(pasted(clipboardOf(ann)), 'Ann broke the code in 1 guess');
	await bob.press('1122\r3456\r', /Ann\s+did\s+better\.\n/);
});
