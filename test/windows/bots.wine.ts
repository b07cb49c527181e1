import {readdirSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {eventually, loopback, serve} from '../friends/wire.js';
import {jsonLines} from '../support/json-lines.js';
import {example} from '../support/matches.js';
import {home, homeFile, lines, onWindows, startOnWindows, success} from './support.js';

const firstMove = `
import {createInterface} from 'node:readline';
for await (const line of createInterface({input: process.stdin})) {
	process.stdout.write(JSON.parse(line).legal[0] + '\\r\\n');
}`;

const board = homeFile('board.txt', example);
homeFile("O'Brien/bot.mjs", firstMove);
homeFile('bot.cmd', lines(String.raw`@node "%~dp0O'Brien\bot.mjs"`));
const inSpacedFolder = homeFile('My bots/bot.cmd', lines(String.raw`@node "%~dp0..\O'Brien\bot.mjs"`));

const arena = bot => [
	'arena',
	'random',
	'--bot',
	bot,
	'--games',
	'2',
	'--seed',
	'1',
	'--think',
	'60000',
	'--json',
];

function expectTwoGames(result) {
	expect(result).toMatchObject(success);
	expect(jsonLines(result.stdout)).toMatchObject([{forfeit: null}, {forfeit: null}]);
}

test.each(['bot.cmd', 'bot', String.raw`node O'Brien\bot.mjs`])('%s plays in the arena', async bot => {
	expectTwoGames(await onWindows(arena(bot)));
});

test('a batch file in quotes plays a person, and has a log', async () => {
	const args = [board, '--bot', `"${inSpacedFolder}"`, '--think', '60000', '--log', 'logs'];
	const result = await onWindows(args, {input: lines('b2', 'quit')});
	expect(result).toMatchObject(success);
	expect(result.stdout).toContain('plays a2 (20)');
	expect(readdirSync(path.join(home, 'logs'))).toContainEqual(expect.stringMatching(/\.log$/));
});

test('a bot that is not there is refused', async () => {
	expect(await onWindows(arena('missing.cmd'))).toMatchObject({
		status: 2,
		stderr: 'maxit: --bot could not start: "missing.cmd" was not found.\n',
	});
});

/** A bot that never exits by itself. Each of its processes shows that it lives by holding a connection open. */
async function stubbornBot(play) {
	const sockets = [];
	const port = await serve(socket => sockets.push(socket.resume()));
	const hold = `
		import {once} from 'node:events';
		import {connect} from 'node:net';
		await once(connect(${port}, '${loopback}').resume(), 'connect');`;
	homeFile('stubborn.mjs', hold + play);
	return {
		command: 'node stubborn.mjs',
		started: async () => eventually(() => expect(sockets).not.toEqual([])),
		gone: async () => eventually(() => expect(sockets.filter(socket => !socket.closed)).toHaveLength(0)),
	};
}

test('a bot that stays after its input has ended is killed', async () => {
	const bot = await stubbornBot(firstMove);
	expectTwoGames(await onWindows(arena(bot.command)));
	await bot.started();
	await bot.gone();
});

test('a bot that is thinking dies with the program', async () => {
	const bot = await stubbornBot('');
	const program = startOnWindows([board, '--bot', bot.command, '--think', '60000'], {input: lines('b2')});
	await bot.started();
	await program.kill();
	await bot.gone();
});
