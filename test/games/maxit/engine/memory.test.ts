import * as fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import {recall} from '../../../../source/games/maxit/engine/memory.js';
import {take} from '../../../../source/games/maxit/position.js';
import {
	afresh,
	after,
	dealt,
	expectProof,
	forAll,
	greedyGame,
	minimax,
	movesOf,
	positions,
	search,
} from './support.js';

const six = dealt(6, 19);

test('an exact answer depends on neither the ranking, earlier searches nor the limit', {tags: 'long'}, () => {
	for (const position of [dealt(5, 1, [1, 3]), {...take(dealt(5, 2, [-2, 2]), 7), reach: 'row'}]) {
		const steps = greedyGame(position);
		const ask = (run, view, nodes) => run(view, {moves: movesOf(view.position ?? view), nodes}).all;
		const alone = steps.map(({state}) => ask(afresh, state.position));
		afresh(dealt(2, 1));
		expect(steps.map(({state}) => ask(search, state, 5e6))).toEqual(alone);
		afresh(dealt(2, 1));
		expect(steps.toReversed().map(({state}) => ask(search, state))).toEqual(alone.toReversed());
	}
});

test('what is kept is true of any part of the numbers, from any square and for either player', async () => {
	const parts = fc.array(fc.tuple(fc.nat(), fc.constantFrom('both', 'row', 'column'), fc.boolean()), {
		minLength: 5,
	});
	await forAll(
		fc.property(positions(9), parts, (whole, changes) => {
			search(whole);
			const filled = [...whole.cells.keys()].filter(square => whole.cells[square] !== null);
			for (const [choice, reach, isTaken] of changes) {
				const square = filled[choice % filled.length];
				const position = {...(isTaken ? take(whole, square) : {...whole, current: null}), reach};
				if (movesOf(position).length > 0) expectProof(position, search(position).best, minimax(position));
			}
		}),
		50,
	);
});

test('a review, last move first, costs little more than the first position', {tags: 'long'}, () => {
	const boards = [six, dealt(6, 2)];
	const nodes = boards.reduce((sum, board) => sum + afresh(board).nodes, 0);
	const reviewed = boards
		.flatMap(board => greedyGame(board).toReversed())
		.map(({state, move}) => search(state, {moves: [move]}));
	expect(reviewed.flatMap(({all}) => all).every(({exact}) => exact)).toBe(true);
	expect(reviewed.reduce((sum, step) => sum + step.nodes, 0)).toBeLessThan(1.6 * nodes);
});

test('a proven position takes no search, even after estimates, and those along its line take little', () => {
	const {best} = afresh(six);
	search(dealt(10, 1), {nodes: 20_000});
	expect(search(six, {nodes: 0})).toMatchObject({best, nodes: 0});
	for (const played of [1, 3]) {
		const onUpdate = vi.fn();
		const next = search(best.line.slice(0, played).reduce(after, six), {onUpdate});
		expect(next.best.line).toEqual(best.line.slice(played));
		expect(next.nodes).toBeLessThan(20_000);
		expect(onUpdate).toHaveBeenCalledOnce();
	}
});

test('a proof goes on where it was broken off', () => {
	const whole = afresh(six);
	afresh(dealt(2, 1));
	// Each slice has a quarter of the work, and spends up to half of that on a fresh estimate.
	const slices = Array.from({length: 8}, () => {
		let polls = whole.nodes / 4 / 512;
		return search(six, {cancelled: () => --polls < 0}).best;
	});
	expect([slices[0].exact, slices.at(-1)]).toEqual([false, whole.best]);
});

test('close to a proven position, a proof is tried that would otherwise be too long', () => {
	const {state, move} = greedyGame(six)[2];
	const nodes = 150_000;
	expect(afresh(state, {nodes}).best.exact).toBe(false);
	search(greedyGame(six)[1].state, {moves: [greedyGame(six)[1].move]});
	expect(search(state, {nodes, moves: [move]}).best.exact).toBe(true);
});

test('a deal of more than 64 numbers is ranked when a proof can begin, and then keeps its ranking', () => {
	const states = greedyGame(dealt(9, 1)).map(({state}) => state);
	const rankingAt = ply => recall(states[ply].position, states[ply].captures).board.ranking;
	expect(search(states.at(-1)).best.exact).toBe(true);
	const late = rankingAt(states.length - 1);
	expect(rankingAt(17)).toBe(late);
	expect(rankingAt(16)).not.toBe(late);
	expect(rankingAt(30)).toBe(late);
});

test('a deal forgets its oldest positions, and a new deal starts with a small table', () => {
	const {root} = recall(six, []);
	expect(recall(six, []).root).toBe(root);
	for (let pair = 0; pair < 300; pair++) recall(take(take(six, pair % 18), 18 + Math.floor(pair / 18)), []);
	expect(recall(six, []).root).not.toBe(root);
	expect(recall(dealt(3, 1), []).table.size).toBe(2 ** 16);
});
