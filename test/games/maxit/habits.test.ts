import {expect, test} from 'vitest';
import {seeded} from '../../../source/common/random.js';
import {habits} from '../../../source/games/maxit/coach/habits.js';
import {computer} from '../../../source/games/maxit/computer/index.js';
import {legalMoves, rules} from '../../../source/games/maxit/rules.js';
import {analyse, viewOf} from '../../support/matches.js';

const habit = name => habits.list.find(one => one.name === name);
const moveOf = (name, board, played) => habit(name).move(viewOf('maxit', {board}), played);

// The 9 opens the 20, which opens the 30. The 8 opens only 5s.
const opening = '** 9 . 1\n8 . 5 5\n. 20 30 1\n1 1 1 1';
const ending = '** 13 7\n. . 1\n16 2 30';

test('counting the reply takes the best trade, and looking further takes the bargain', () => {
	expect(moveOf('reply', opening, 'a2')).toBe('b1');
	expect(moveOf('next', opening, 'a4')).toBe('a2');
});

test('a habit has no quarrel with a move that it values as highly as any', () => {
	const board = '** 5 5 1\n1 1 1 1\n1 1 1 1\n1 1 1 1';
	expect(['a2', 'a3'].map(played => moveOf('next', board, played))).toEqual(['a2', 'a3']);
});

test('with ten numbers left, counting out takes over from looking four moves ahead', () => {
	expect(['reply', 'next', 'ending'].map(name => moveOf(name, ending, 'c1'))).toEqual(['a2', 'c1', 'a2']);
	expect(moveOf('ending', opening, 'a4')).toBe('a4');
});

test.each([
	['ends the game when ahead', '** 9 .\n3 . .\n. 2 .', 'a2', 'b1'],
	['plays on when behind', '** -2 .\n-3 . 5\n. . 9', 'a2', 'b1'],
	['lets nobody end it ahead', '** 9 . .\n3 . 1 .\n. 20 . .\n. . 1 .', 'a2', 'b1'],
	['is silent where nothing stops', opening, 'a4', 'a4'],
])('watching for the stop %s', (_, board, played, move) => {
	expect(moveOf('stop', board, played)).toBe(move);
});

test.each(habits.list.map(({name}) => name))(
	'a drill of %s has one good move, which the habit finds',
	name => {
		for (const seed of ['one', 'two', 'three']) {
			const {view, solution} = computer.drill(name, seeded(seed, 'drill'));
			const moves = legalMoves(view);
			const [best, second] = analyse('maxit', view, moves);
			const numberOf = move => rules.play(view, move).captures.at(-1).value;
			expect(new Set([solution[0], ...moves.map(move => habit(name).move(view, move))])).toEqual(
				new Set([best.move]),
			);
			expect(best.value - second.value).toBeGreaterThan(3);
			expect(numberOf(best.move)).toBeLessThan(Math.max(...moves.map(numberOf)));
		}
	},
);
