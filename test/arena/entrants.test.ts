import {expect, onTestFinished, test, vi} from 'vitest';
import {botEntrant} from '../../source/arena/bot-entrant.js';
import {memoised} from '../../source/arena/level-entrant.js';
import {playGame} from '../../source/arena/play.js';
import {maxit} from '../../source/games/maxit/index.js';
import {ticTacToe} from '../../source/games/tic-tac-toe/index.js';
import {botLog, moody} from '../bots/support.js';
import {viewOf} from '../support/matches.js';

/** What comes of asking a bot for some moves, when each takes three seconds. */
async function outcomes(count, ...moods) {
	let now = 0;
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
	const entrant = botEntrant('moody', {command: moody(...moods), game: maxit, ms: 30_000});
	onTestFinished(() => {
		clock.mockRestore();
		entrant.stop();
	});
	const all = [];
	while (all.length < count) {
		const move = entrant.move(viewOf('maxit'), 0);
		now += 3000;
		all.push(await move.then(({ms}) => ms, String));
	}

	return all;
}

test('a bot that wastes time and never moves is not started for ever', async () => {
	const log = botLog();
	const reasons = await outcomes(5, 'killed');
	expect(reasons.map(reason => reason.includes('not started again'))).toEqual([
		false,
		false,
		true,
		true,
		true,
	]);
	expect(log.pids()).toHaveLength(2);
});

test('a bot that has moved is always restarted, and no start counts toward its time', async () => {
	const game = [undefined, 3000, expect.stringMatching(/SIGKILL\.$/)];
	expect(await outcomes(9, 'good', 'good', 'killed')).toEqual([...game, ...game, ...game]);
});

test('a memoised entrant holds only so many positions', async () => {
	const move = vi.fn(() => ({move: '2,2', ms: 5}));
	const entrant = memoised({name: 'one', move}, ticTacToe, 1);
	const times = [];
	for (const moves of [[], ['0,0'], [], ['0,0']])
		times.push((await entrant.move(viewOf('tictactoe', {}, moves))).ms);
	expect([times, move.mock.calls.length]).toEqual([[5, 5, 0, 5], 3]);
});

test('a bug is no forfeit', async () => {
	const buggy = {name: 'buggy', move: async () => null.move};
	await expect(playGame(ticTacToe, null, [buggy, buggy], 'seed')).rejects.toThrow(TypeError);
});
