import {expect, test} from 'vitest';
import {written} from '../../../source/common/message.js';
import {reasonInWords} from '../../../source/games/coach.js';
import {explanationOf} from '../../../source/games/tic-tac-toe/reasons.js';
import {
	emptyGrid,
	freeCells,
	legalMoves,
	mark,
	mover,
	parseCell,
	threats,
	winner,
} from '../../../source/games/tic-tac-toe/rules.js';
import {analyse, gradeOf, hintOf} from '../../support/matches.js';

test.each([
	['', 'Play 0 0. This makes 7 of their replies lose. With best play it is a draw. Proven.'],
	['00 01 10 11', 'Play 2 0. This completes a line. With best play it is a win.'],
	['00 11 10', 'Play 2 0. This blocks a line.'],
	['00 10 11 22', 'This makes a fork'],
	['10 11 01', 'This blocks a fork.'],
	['00 11 22', 'This forces them to block.'],
	['00 10 20 11 01 21 12 02', 'This gives nothing away.'],
])('the hint after "%s"', (moves, text) => {
	expect(hintOf('tictactoe', {}, moves.split(' ').filter(Boolean)).text).toContain(text);
});

test.each([
	['00', {rank: 'best', best: '0,0', cost: 0}],
	['00 10', {rank: 'mistake', best: '1,1', cost: 1, height: 1, depth: 6, accuracy: 0}],
	['00 01 10 11 22', {rank: 'blunder', cost: 2, depth: 2, better: '2,0'}],
	['00 10 11 22 01', {rank: 'best', praise: {text: 'It makes a fork: two threats at once.'}}],
	['00 01 10 11 21', {rank: 'mistake', text: 'It turns a win into a draw.'}],
	['00 11 22 10 12 02 20 21 01', {rank: 'forced'}],
])('the grade of the last of "%s"', (moves, grade) => {
	expect(gradeOf('tictactoe', {}, moves.split(' '))).toMatchObject(grade);
});

test.each([
	['00 01 10 11', {nudge: 'You can win at once.', line: 'That ends the game; it is a win.'}],
	[
		'00 10 11 22',
		{
			nudge: 'You can make a fork.',
			line: expect.stringMatching(/^Then they play \d \d, you \d \d; it is a win\.$/),
		},
	],
	['00 10 20 11 01 21 12 02', {nudge: undefined}],
])('the other steps of the hint after "%s"', (moves, hint) => {
	expect(hintOf('tictactoe', {}, moves.split(' '))).toMatchObject(hint);
});

test('a grade has a reason only when the move costs something', () => {
	expect(gradeOf('tictactoe', {}, ['00', '11', '10', '22']).reason).toBe(
		"It fails to block a line of X's. The block was at 2 0.",
	);
	expect(gradeOf('tictactoe', {}, ['00']).reason).toBeUndefined();
});

const wins = (grid, cell) => winner(mark(grid, cell)) === mover(grid);
const forks = (grid, cell) =>
	threats(mark(grid, cell), mover(grid)).length > 1 &&
	threats(mark(grid, cell), 1 - mover(grid)).length === 0;
const setsUp = (grid, cell) =>
	freeCells(mark(grid, cell))
		.map(reply => mark(mark(grid, cell), reply))
		.every(next => freeCells(next).some(follow => wins(next, follow) || forks(next, follow)));

/** Each sentence, its depth, and what it claims of the grids before and after the move and of the cell that it names. */
const claims = [
	[/^It misses a win\. (\d \d)/, 2, (before, _, cell) => wins(before, cell)],
	[/^It fails to block .* at (\d \d)/, 2, (_, after, cell) => wins(after, cell)],
	[
		/^Its threat forces . to block(?: at|,.* Better is) (\d \d)/,
		4,
		(before, after, cell) => threats(after, mover(before)).includes(cell) && forks(after, cell),
	],
	[/^It lets . fork(?: at|:.* Better is) (\d \d)/, 4, (_, after, cell) => forks(after, cell)],
	[/^It misses a fork.* at (\d \d)/, 4, (before, _, cell) => forks(before, cell)],
	[/^It lets . set up a fork(?: at| that.* Better is) (\d \d)/, 6, (_, after, cell) => setsUp(after, cell)],
	[/^It misses a forced win\. (\d \d)/, 6, (before, _, cell) => setsUp(before, cell)],
];

test(
	'every mistake in every position gets a reason that is true, and a fault that keeps the better move back',
	{tags: 'long'},
	() => {
		const grids = new Map([['', emptyGrid]]);
		const used = new Set();
		for (const grid of grids.values()) {
			if (freeCells(grid).length === 0) continue;
			const evaluations = analyse('tictactoe', grid, legalMoves(grid));
			const [best] = evaluations;
			for (const played of evaluations) {
				const after = mark(grid, parseCell(played.move));
				grids.set(after.cells.join(), after);
				if (played.value === best.value) continue;
				const {reason, depth} = explanationOf(grid, best, played);
				const text = written(reasonInWords(reason));
				const [pattern, claimedDepth, claim] = claims.find(([one]) => one.test(text));
				const isTrue =
					claim(grid, after, parseCell(pattern.exec(text)[1])) &&
					depth === claimedDepth &&
					/\b[XO]\b/.exec(text)?.[0] !== 'XO'[mover(grid)] &&
					!written(reason.fault).includes(best.move.replace(',', ' '));
				expect(isTrue, `${grid.cells} ${played.move}: ${text}`).toBe(true);
				used.add(pattern);
			}
		}

		expect(used.size).toBe(claims.length);
	},
);
