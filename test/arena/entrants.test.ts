import {expect, onTestFinished, test, vi} from 'vitest';
import {botEntrant} from '../../source/arena/bot-entrant.js';
import {levelEntrant, memoised} from '../../source/arena/level-entrant.js';
import {playGame} from '../../source/arena/play.js';
import {playContest} from '../../source/arena/schedule.js';
import {maxit} from '../../source/games/maxit/index.js';
import {ticTacToe} from '../../source/games/tic-tac-toe/index.js';
import {botLog, moody} from '../bots/support.js';
import {viewOf} from '../support/matches.js';

/** What comes of asking a bot for some moves, when each takes three seconds. */
async function outcomes(count, ...moods) {
	let now = 0;
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
	const entrant = botEntrant({name: 'moody', command: moody(...moods)}, maxit, 30_000);
	onTestFinished(async () => {
		clock.mockRestore();
		await entrant.finish();
	});
	const all = [];
	while (all.length < count) {
		const move = entrant.move(viewOf('maxit'), 0, undefined, {
			number: 1,
			slot: 0,
			signal: new AbortController().signal,
		});
		now += 3000;
		all.push(await move.then(({includesStart}) => includesStart, String));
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

test('a bot that has moved is always restarted, and says which moves include a start', async () => {
	const game = [true, false, expect.stringMatching(/SIGKILL\.$/)];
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
	const contest = {
		game: ticTacToe,
		choices: {},
		entrants: [buggy, buggy],
		games: 2,
		seed: 's',
		engines: [undefined],
	};
	await expect(playContest(contest).next()).rejects.toThrow(TypeError);
});

test.each([
	[1, false],
	[50, true],
])('after a level has taken %i ms, whether other work gets its turn is %s', async (ms, expected) => {
	let [now, hasRun] = [0, false];
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
	onTestFinished(() => clock.mockRestore());
	const computer = {
		engine: {nodesPerMs: 1},
		choose(_view, _level, _random, {deadline}) {
			const move = deadline.isOver() ? 'none' : 'a1';
			now += ms;
			return {move};
		},
	};
	setImmediate(() => (hasRun = true));
	expect(await levelEntrant('slow', 'slow', computer, 1000).move()).toEqual({move: 'a1', ms});
	expect(hasRun).toBe(expected);
});
