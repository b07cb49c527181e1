import {readFileSync} from 'node:fs';
import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {playableStarts} from '../../../source/games/maxit/boards.js';
import {balance} from '../../../source/games/maxit/computer/fair.js';
import {bestWithin} from '../../../source/games/maxit/minimax.js';
import {seeded} from '../../../source/common/random.js';
import {textbook} from '../../bench/maxit-textbook.js';
import {jsonLines} from '../../support/json-lines.js';
import {example, matchOf, playedBy} from '../../support/matches.js';

const fair = choices => matchOf('maxit', {start: 'fair', ...choices}).deal.setup;
const rules = fc.constantFrom('standard', 'classic');

test('the first mover of a small fair deal wins by 1 to 3', async () => {
	await fc.assert(
		fc.property(fc.string(), fc.constantFrom('2', '3', '4'), rules, (seed, size, rules) => {
			expect([1, 2, 3]).toContain(textbook(fair({seed, size, rules})).value);
		}),
		{numRuns: 12},
	);
});

test('a fair deal is an ordinary board, whoever sits where and however long they think', () => {
	const {cells, current} = fair({size: '10'});
	expect([Math.min(...cells), Math.max(...cells), current]).toEqual([1, 30, expect.any(Number)]);
	expect(fair({size: '10', first: 'computer', opponent: 'expert', think: '1'}).cells).toEqual(cells);
	const classic = fair({rules: 'classic'});
	expect(classic.cells.toSorted()).toEqual(matchOf('maxit', {rules: 'classic'}).deal.setup.cells.toSorted());
	expect(classic.cells[classic.current]).toBeNull();
});

test.each(['standard', 'classic'])(
	'with a file under %s rules, the start is the fairest and no number changes',
	rules => {
		const board = {
			...matchOf('maxit', {board: example}).deal.setup,
			reach: rules === 'classic' ? 'row' : 'both',
		};
		const miss = start => Math.max(0, Math.abs(textbook(start).value - 2) - 1);
		const setup = fair({board: example, rules});
		expect(playableStarts(board)).toContainEqual(setup);
		expect(miss(setup)).toBe(Math.min(...playableStarts(board).map(miss)));
	},
);

test.each(['standard', 'classic'])('a large file under %s rules gets a start that looks fair', rules => {
	const setup = fair({
		board: matchOf('maxit', {size: '6'})
			.deal.setup.cells.map(cell => cell % 7)
			.join(' '),
		rules,
	});
	expect(Math.abs((bestWithin(setup, 7).value + bestWithin(setup, 8).value) / 2 - 2)).toBeLessThanOrEqual(1);
});

test('where no deal is fair, it takes the fairest', () => {
	const tried = [];
	function prove(board) {
		tried.push(board);
		return [{value: tried.length === 5 ? 4 : 9}];
	}

	const setup = balance({choices: {}, setup: {size: 3, reach: 'both'}}, seeded('a', 'b'), prove);
	expect(setup).toBe(tried[4]);
});

// People share seeds, and the daily is the same in every release, so the fixture's lines never change.
test.each(jsonLines(readFileSync('fixtures/fair-seeds.jsonl', 'utf8')))(
	'$choices.seed deals the same fair game, with the same replies',
	({choices, setup, moves}) => {
		const match = playedBy(choices.opponent, matchOf('maxit', choices));
		expect([match.deal.setup, match.moves]).toEqual([setup, moves]);
	},
);
