import {expect, test} from 'vitest';
import {findGame} from '../../source/games/registry.js';
import {searchOf, viewOf} from '../support/matches.js';

const cases = [
	['maxit', {size: '5'}, 50_000],
	['maxit', {size: '5', start: 'random'}, 400_000],
	['maxit', {size: '6', rules: 'classic'}, 50_000],
	['maxit', {size: '8'}, 50_000],
	['maxit', {size: '10'}, 20_000],
	['mastermind', {colours: '4'}, 10_000_000],
	['mastermind', {colours: '5'}, 20_000_000],
	['mastermind', {colours: '6'}, 5_000_000],
];

/** An engine's evaluations, and the work that they took. */
async function outcome([id, choices], limits) {
	const game = findGame(id);
	const view = viewOf(id, choices);
	const search = searchOf(id, game.legalMoves?.(view) ?? [], limits);
	return [(await game.computer()).engine.analyse(view, search), search.deadline.nodes];
}

test(
	'a limit in nodes gives one answer, whatever was searched before and whoever is watching',
	{tags: 'long'},
	async () => {
		const first = new Map();
		for (const one of cases) first.set(one, await outcome(one, {nodes: one[2]}));
		for (const one of cases.toReversed()) {
			await outcome(one, {ms: 40});
			expect(await outcome(one, {nodes: one[2]})).toEqual(first.get(one));
			expect(await outcome(one, {nodes: one[2], onUpdate: () => undefined})).toEqual(first.get(one));
		}
	},
);

test('a limit in nodes costs other searches nothing that they have proven', async () => {
	const small = ['maxit', {size: '4'}];
	const [evaluations] = await outcome(small);
	await outcome(cases[0], {nodes: 1000});
	expect(await outcome(small)).toEqual([evaluations, 0]);
});
