import {expect, test} from 'vitest';
import {written} from '../../../source/common/message.js';
import {reasonInWords} from '../../../source/games/coach.js';
import {reasonFor} from '../../../source/games/tic-tac-toe/reasons.js';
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
	['00 10', {rank: 'blunder', best: '1,1', cost: 1, height: 1}],
	[
		'00 01 10 11 21',
		{rank: 'mistake', text: 'It turns a win into a draw. Better was 2 0, which completes a line.'},
	],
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

/** What each kind claims of the grids before and after the move, and of the cell that it names. */
const claims = {
	missesWin: (before, _, cell) => wins(before, cell),
	noBlock: (_, after, cell) => wins(after, cell),
	forcesFork: (before, after, cell) => threats(after, mover(before)).includes(cell) && forks(after, cell),
	allowsFork: (_, after, cell) => forks(after, cell),
	missesFork: (before, _, cell) => forks(before, cell),
	allowsSetUp: (_, after, cell) => setsUp(after, cell),
	missesSetUp: (before, _, cell) => setsUp(before, cell),
};

test('every mistake in every position gets a reason that is true', () => {
	const grids = new Map([['', emptyGrid]]);
	const kinds = new Set();
	for (const grid of grids.values()) {
		if (freeCells(grid).length === 0) continue;
		const evaluations = analyse('tictactoe', grid, legalMoves(grid));
		for (const played of evaluations) {
			const after = mark(grid, parseCell(played.move));
			grids.set(after.cells.join(), after);
			if (played.value === evaluations[0].value) continue;
			const {kind, ...reason} = reasonFor(grid, evaluations[0], played);
			const text = written(reasonInWords(reason));
			const rival = /\b[XO]\b/.exec(text)?.[0];
			const isTrue =
				claims[kind](grid, after, parseCell(/\d \d/.exec(text)[0])) && rival !== 'XO'[mover(grid)];
			expect(isTrue && text.length <= 85, `${grid.cells} ${played.move}: ${text}`).toBe(true);
			kinds.add(kind);
		}
	}

	expect(kinds).toEqual(new Set(Object.keys(claims)));
});
