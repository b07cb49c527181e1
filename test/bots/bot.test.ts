import {expect, onTestFinished, test, vi} from 'vitest';
import {stopAllBots} from '../../source/bots/bot-process.js';
import {Bot} from '../../source/bots/bot.js';
import {Forfeit} from '../../source/match/players.js';
import {Refusal} from '../../source/common/refusal.js';
import {findGame} from '../../source/games/registry.js';
import {example, viewOf} from '../support/matches.js';
import {scratchFile} from '../support/scratch.js';
import {botLog, eventually, expectAllGone, isAlive, moody} from './support.js';

const opening = viewOf('maxit', {board: example});
const later = viewOf('maxit', {board: example}, ['b2']);
const reply = move => expect.objectContaining({move});

/** A bot whose `move` takes a view and the number of its game. */
function botOf(command, {id = 'maxit', game = findGame(id), ms = 30_000, log = undefined} = {}) {
	const bot = new Bot({command, log});
	onTestFinished(() => bot.stop());
	return {
		start: () => bot.start(),
		stop: () => bot.stop(),
		finish: () => bot.finish(),
		move: (view, gameNumber, signal) => bot.move({game, view, ms, gameNumber}, signal),
	};
}

async function reasonOf(move) {
	const error = await move.catch(thrown => thrown);
	expect(error).toBeInstanceOf(Forfeit);
	expect(error.message).toMatch(/^"[^\p{Cc}]{1,60}" forfeits: it [^\p{Cc}]{1,350}$/u);
	return error.message;
}

function fakeTimeouts() {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
	onTestFinished(() => vi.useRealTimers());
}

test('one process answers every position, however untidily', async () => {
	const log = botLog();
	const bot = botOf(moody('good', 'untidy'));
	bot.start();
	await eventually(log.pids).toHaveLength(1);
	expect(await bot.move(opening, 0)).toEqual(reply('a1'));
	expect(await bot.move(later, 1, new AbortController().signal)).toEqual(reply('a2'));
	expect(await bot.move(opening, 0)).toEqual(reply('a1'));
	expect(log.positions()[1]).toEqual({...findGame('maxit').position.format(later), ms: 30_000});
	expect(log.pids().filter(isAlive)).toHaveLength(1);
	bot.stop();
	await expectAllGone(log);
});

test('a bot plays the other games too, and is not told the code', async () => {
	const log = botLog();
	expect(await botOf(moody('good'), {id: 'tictactoe'}).move(viewOf('tictactoe'), 0)).toEqual(reply('0,0'));
	const view = viewOf('mastermind', {secret: '6543'}, ['1122']);
	expect(await botOf(moody('good'), {id: 'mastermind'}).move(view, 1)).toEqual(reply('1234'));
	expect(JSON.stringify(log.positions())).not.toMatch(/6543|secret|seed/);
});

test.each(['', '  ', '""', 'python3 "mine.py', 'mine\\'])('the command %j is refused', command => {
	expect(() => botOf(command)).toThrow(Refusal);
});

test.each([
	['no-such-bot --fast', /could not start: "no-such-bot" was not found\.$/],
	[scratchFile('text'), /is not a program that you may run/],
	[`${scratchFile('text')}/below`, /failed with ENOTDIR/],
	['mine\0', /can't be run \(.*null bytes/],
])('%j does not start', async (command, reason) => {
	const bot = botOf(command);
	expect(await reasonOf(bot.move(opening, 0))).toMatch(reason);
	bot.start();
	expect(await reasonOf(bot.move(opening, 0))).toMatch(reason);
});

test.each([
	['illegal', /illegal move: "\[2Jpass" is not a square.* Its last words: so sorry$/],
	['taken', /illegal move: b2 is empty; take from row b or column 2\.$/],
	['twice', /answered twice, "a2" and "a2"; .* stderr\.$/],
	['throws', /exited with code 1\. Its last words: SyntaxError/],
	['killed', /was killed by SIGKILL/],
	['deserts', /exited with code 3/],
	['flood', /flooded stdout/],
	['blanks', /flooded stdout/],
	['noisy', /flooded stderr.* Its last words: .*chatter/],
])('a bot that is %s forfeits, and starts afresh', async (mood, reason) => {
	const log = botLog();
	const bot = botOf(moody('good', mood));
	await bot.move(opening, 0);
	expect(await reasonOf(bot.move(later, 1))).toMatch(reason);
	await expectAllGone(log);
	expect(await bot.move(opening, 0)).toEqual(reply('a1'));
});

test('a move counts though the bot then exits, which costs it the next', async () => {
	const log = botLog();
	const bot = botOf(moody('last'));
	expect(await bot.move(opening, 0)).toEqual(reply('a1'));
	await expectAllGone(log);
	expect(await reasonOf(bot.move(later, 1))).toMatch(/exited with code 0/);
});

test('a child that leaves the group and keeps the pipes is not waited for', async () => {
	const log = botLog();
	onTestFinished(() => process.kill(log.pids()[1], 'SIGKILL'));
	expect(await reasonOf(botOf(moody('escapes')).move(opening, 0))).toMatch(/exited with code 3/);
});

test.each(['silent', 'unfinished'])('a %s bot times out, and is told to flush', async mood => {
	const bot = botOf(moody('good', mood), {ms: 20});
	fakeTimeouts();
	await bot.move(opening, 0);
	const move = bot.move(later, 1);
	vi.advanceTimersByTime(20);
	expect(await reasonOf(move)).toMatch(/timed out after 20 ms; .* flush stdout/);
});

test('a move with no newline is no move, even if the bot then exits', async () => {
	const bot = botOf(`sh -c 'read position; printf a1'`);
	expect(await reasonOf(bot.move(opening, 0))).toMatch(/exited with code 0/);
});

test('a bot that closes its input is no crash', async () => {
	const bot = botOf(`sh -c 'read position; exec <&-; echo a1; sleep 60'`, {ms: 20});
	await bot.move(opening, 0);
	expect(await reasonOf(bot.move(later, 1))).toMatch(/timed out/);
});

test('only the first answer has time to start', async () => {
	fakeTimeouts();
	const slow = botOf(moody('late'), {ms: 20}).move(opening, 0);
	vi.advanceTimersByTime(5019);
	expect(await slow).toEqual(reply('a1'));
	const silent = botOf(moody('silent'), {ms: 20}).move(opening, 0);
	vi.advanceTimersByTime(5020);
	expect(await reasonOf(silent)).toMatch(/after 20 ms and 5 s to start/);
});

test('the answer to an aborted position is never taken for the next', async () => {
	const log = botLog();
	const bot = botOf(moody('good', 'late'));
	await bot.move(opening, 0);
	const controller = new AbortController();
	const move = bot.move(opening, 0, controller.signal);
	controller.abort();
	expect(await move).toBeUndefined();
	expect(await bot.move(opening, 0, controller.signal)).toBeUndefined();
	await expectAllGone(log);
	expect(await bot.move(later, 1)).toEqual(reply('a2'));
});

test('an abort that comes while a forfeit is put into words cancels it', async () => {
	const controller = new AbortController();
	const maxit = findGame('maxit');
	const read = (...args) => {
		controller.abort();
		return maxit.read(...args);
	};

	const bot = botOf(moody('illegal'), {game: {...maxit, read}});
	expect(await bot.move(opening, 0, controller.signal)).toBeUndefined();
});

test('stopping all bots kills their children too, and costs none of them a game', async () => {
	const log = botLog();
	const [idle, busy] = [botOf(moody('stubborn')), botOf(moody('good', 'silent'))];
	await Promise.all([idle.move(opening, 0), busy.move(opening, 0)]);
	const pids = log.pids();
	const move = busy.move(later, 1);
	stopAllBots();
	expect(await move).toEqual(reply('a2'));
	await expectAllGone({pids: () => pids});
	expect(await idle.move(later, 1)).toEqual(reply('a2'));
});

test('a forfeit has its kind and the whole traceback', async () => {
	const forfeit = await botOf(moody('throws'))
		.move(opening, 1)
		.catch(thrown => thrown);
	expect(forfeit.kind).toBe('crash');
	expect(forfeit.report().join('\n')).toMatch(
		/forfeits: [^]*\n {2}\| SyntaxError[^]*\n {2}\| {5}at .*moody\.mjs:\d+/,
	);
	const brief = await botOf(moody('illegal'))
		.move(opening, 1)
		.catch(thrown => thrown);
	expect([brief.kind, brief.report()]).toEqual(['illegal move', [brief.message]]);
});

test('the log has each request, reply, time and line of stderr under its game, and what is said at the end', async () => {
	const lines = [];
	const script = String.raw`read a; printf 'one\ttab\r\n\033[2Jtwo' >&2; echo a1; read b; echo three >&2; echo a2; read c; printf saved >&2; echo bye`;
	const bot = botOf(`sh ${scratchFile(script)}`, {log: text => lines.push(...text.split('\n'))});
	await bot.move(opening, 7);
	await bot.move(later, 8);
	await bot.finish();
	expect(lines.map(line => line.replace(/\{.*"ms":30000\}/, 'JSON').replace(/\d+\.\d ms/, 'TIME'))).toEqual([
		'game 7 request: JSON',
		'game 7 stderr: one\ttab',
		String.raw`game 7 stderr: \x1b[2Jtwo`,
		'game 7 reply: a1 (TIME)',
		'game 8 request: JSON',
		'game 8 stderr: three',
		'game 8 reply: a2 (TIME)',
		'end stderr: saved',
	]);
});

test('a bot that does not exit at the end of its input is killed after a second', async () => {
	const log = botLog();
	const bot = botOf(moody('stubborn', 'silent'));
	await bot.move(opening, 1);
	fakeTimeouts();
	const move = bot.move(later, 1);
	const finished = bot.finish();
	expect(await move).toBeUndefined();
	vi.advanceTimersByTime(999);
	expect(log.pids().filter(isAlive)).toHaveLength(2);
	vi.advanceTimersByTime(1);
	await finished;
	vi.useRealTimers();
	await expectAllGone(log);
});

test('a bot that never started is finished at once', async () => {
	const bot = botOf('./nope');
	expect(await bot.start()).toBe('"./nope" was not found');
	await expect(bot.finish()).resolves.toBeUndefined();
});
