import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {
	ceilingOf,
	firstBest,
	floorOf,
	fromOutside,
	searchRoot,
	startRootSearch,
	untested,
} from '../../../../source/games/maxit/engine/mtdf.js';
import {forAll} from './support.js';

const value = fc.integer({min: -999, max: 999});

test('the first of the best moves wins, in few tests, whatever the guess', async () => {
	const values = fc.array(fc.oneof(value, fc.constant(500)), {minLength: 1, maxLength: 8});
	await forAll(
		fc.property(values, value, fc.nat(), (worth, guess, likely) => {
			const targets = new Set();
			// The least helpful of honest answers.
			const ask = (rank, target) => (targets.add(target), worth[rank] >= target ? target : target - 1);
			const rootMoves = [...worth.keys()].map(untested);
			const best = Math.max(...worth);
			expect(searchRoot(startRootSearch(rootMoves, likely % worth.length, guess), 1, ask)).toBe(best);
			expect(firstBest(rootMoves, best, ask)).toEqual({rank: worth.indexOf(best), lower: best, upper: best});
			expect(targets.size).toBeLessThan(40);
		}),
	);
});

test('a test that contradicts itself still ends the search', async () => {
	await forAll(
		fc.property(fc.iterator(value, {minLength: Infinity}), answers => {
			const rootMoves = [0, 1, 2].map(untested);
			expect(searchRoot(startRootSearch(rootMoves, 0, 0), 1, () => answers.next().value)).toBe(
				ceilingOf(rootMoves),
			);
		}),
	);
});

test('a search that is broken off goes on from the same test', () => {
	const search = startRootSearch([untested(0)], 0, 0);
	const targets = [];
	const ask = (_, target) => {
		if (targets.push(target) === 5) throw new Error('broken off');
		return target <= 40 ? target : target - 1;
	};

	expect(() => searchRoot(search, 1, ask)).toThrow('broken off');
	expect([searchRoot(search, 1, ask), targets[5]]).toEqual([40, targets[4]]);
});

test('a search from outside reports bounds on both sides before it tests its guess', () => {
	const search = fromOutside(startRootSearch([untested(0)], 0, 3), 0.5);
	const ask = (_, target) => (target <= 4 ? target : target - 1);
	const bounds = [];
	const note = () => bounds.push([floorOf(search.rootMoves), ceilingOf(search.rootMoves)]);
	expect(searchRoot(search, 0.5, ask, note)).toBe(4);
	expect(bounds).toEqual([
		[-17, Infinity],
		[-17, 22],
		[-9, 22],
		[-9, 14],
		[3, 14],
		[4, 14],
	]);
});

test('a guess that lies far outside its margins changes no value', () => {
	const ask = (_, target) => (target <= 4 ? target : target - 1);
	for (const guess of [-500, -26, 34, 500])
		expect(searchRoot(fromOutside(startRootSearch([untested(0)], 0, guess), 1), 1, ask)).toBe(4);
});
