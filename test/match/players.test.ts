import {expect, test, vi} from 'vitest';
import {levelOpponent, replyOrForfeit} from '../../source/match/players.js';
import {matchOf, viewOf} from '../support/matches.js';

vi.useFakeTimers({toFake: ['performance']});

const {game} = matchOf('maxit');
const board = '1 2 .\n3 4 .\n. . 9';
const view = moves => viewOf('maxit', {board}, moves);

/** An expert whose every job takes all its time, and replies with the number of the job. */
function expert(ms, {proven = false, skipFrom = Infinity} = {}) {
	const engine = vi.fn(async (_, {kind, moves}, options) => {
		if (engine.mock.calls.length >= skipFrom) return undefined;
		vi.advanceTimersByTime(options.ms);
		return kind === 'analyse'
			? moves.toReversed().map(move => ({move}))
			: {move: engine.mock.calls.length, proven};
	});
	return {engine, opponent: levelOpponent(engine, {game, level: 'expert', seed: 's', ms})};
}

test('the expert prepares replies to the best moves first, for six seconds, and plays one at once', async () => {
	const {engine, opponent} = expert(2000);
	await opponent.ponder(view([]), 0);
	expect(
		engine.mock.calls.map(([, {view}, {ms, optional}]) => [view.position.current, ms, optional]),
	).toEqual([
		[null, 1000, true],
		[4, 2000, true],
		[3, 2000, true],
		[1, 1000, true],
	]);
	expect(await opponent.move(view(['b1']), 1)).toMatchObject({move: 3});
	expect(engine).toHaveBeenCalledTimes(4);
});

test('a reply that was short of time is kept only if it is proven', async () => {
	const replies = [];
	for (const proven of [true, false]) {
		const {opponent} = expert(9000, {proven});
		await opponent.ponder(view([]), 0);
		replies.push((await opponent.move(view(['b2']), 1)).move);
	}

	expect(replies).toEqual([2, 3]);
});

test('pondering again does not repeat its work, and stops when a job is dropped', async () => {
	const {engine, opponent} = expert(10, {skipFrom: 7});
	for (let round = 0; round < 3; round++) await opponent.ponder(view([]), 0);
	expect(engine.mock.calls.map(([, {kind}]) => kind[0]).join('')).toBe('accccaa');
	const dropped = expert(10, {skipFrom: 2});
	await dropped.opponent.ponder(view([]), 0);
	expect(dropped.engine).toHaveBeenCalledTimes(2);
});

test('the other levels do not ponder', () => {
	expect(levelOpponent(vi.fn(), {game, level: 'smart'}).ponder).toBeUndefined();
});

test('a bug in an opponent is not taken for a forfeit', async () => {
	const move = vi.fn().mockRejectedValue(new TypeError('a bug'));
	await expect(replyOrForfeit({move}, view([]), 0)).rejects.toThrow('a bug');
});
