import fc from 'fast-check';
import {expect, test} from 'vitest';
import {breakTie, ceiling, decide, openContests} from '../../../../source/games/maxit/engine/contest.js';

const value = fc.integer({min: -999, max: 999});

test('the first of the best moves wins, in few tests, whatever the guess', () => {
	const values = fc.array(fc.oneof(value, fc.constant(500)), {minLength: 1, maxLength: 8});
	fc.assert(
		fc.property(values, value, fc.nat(), (worth, guess, likely) => {
			const targets = new Set();
			// The least helpful of honest answers.
			const ask = (rank, target) => (targets.add(target), worth[rank] >= target ? target : target - 1);
			const [contest] = openContests([[...worth.keys()]], [{rank: likely % worth.length, value: guess}]);
			decide(contest, guess, 1, ask);
			breakTie(contest, ask);
			const best = Math.max(...worth);
			expect(contest.leader).toEqual({rank: worth.indexOf(best), lower: best, upper: best});
			expect(targets.size).toBeLessThan(40);
		}),
	);
});

test('a test that contradicts itself still ends the contest', () => {
	fc.assert(
		fc.property(fc.infiniteStream(value), answers => {
			const [contest] = openContests([[0, 1, 2]], [{rank: 0, value: 0}]);
			decide(contest, 0, 1, () => answers.next().value);
			expect(contest.leader.lower).toBe(ceiling(contest));
		}),
	);
});
