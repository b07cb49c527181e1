import {describe, expect, test} from 'vitest';
import {answerTo} from '../../../source/games/mastermind/code.js';
import {mastermind as game} from '../../../source/games/mastermind/index.js';
import {range} from '../../../source/common/words.js';
import {puzzlesOf} from '../../support/puzzles.js';
import {allCodes} from './engine/reference.js';

const byLevel = await Promise.all(range(1, 5).map(level => puzzlesOf('mastermind', level)));
const fitting = (shape, codes, clues) =>
	codes.filter(code => clues.every(({guess, answer}) => answerTo(shape, code, guess) === answer));

describe.each(range(1, 5))('level %i', level => {
	const puzzles = byLevel[level - 1];

	test('the clues leave one code, and none is spare or the code itself', () => {
		const {shape} = puzzles[0].view;
		const codes = allCodes(shape);
		for (const {view, solution} of puzzles.slice(0, level < 5 ? 10 : 3)) {
			expect(fitting(shape, codes, view.clues)).toEqual(solution);
			for (const [index, {guess}] of view.clues.entries()) {
				expect(guess).not.toBe(solution[0]);
				expect(fitting(shape, codes, view.clues.toSpliced(index, 1)).length).toBeGreaterThan(1);
			}
		}
	});

	test('it is a position with one guess left, which the solution wins', () => {
		for (const {view, solution, ...rest} of puzzles) {
			const position = game.position.format(view);
			expect(rest).toEqual({level});
			expect(view).toMatchObject({secret: null, phase: 'guess', answeredByHand: false});
			expect(position).toMatchObject({feedback: 'counts', guessesLeft: 1});
			expect(game.position.parse(position).clues).toEqual(view.clues);
			expect(game.play({...view, secret: solution[0]}, game.read(view, solution[0])).phase).toBe('solved');
		}
	});

	test('only the first three levels have a clue that is a foothold', () => {
		for (const {view} of puzzles) {
			const {pegs, clues} = game.position.format(view);
			const telling = ({exact, misplaced}) => (exact + misplaced) % pegs === 0 || exact === pegs - 1;
			expect(clues.some(telling)).toBe(level <= 3);
		}
	});

	test('each seed has a puzzle of its own, every time', {tags: 'long'}, async () => {
		expect(new Set(puzzles.map(({view}) => JSON.stringify(view))).size).toBe(20);
		expect(await puzzlesOf('mastermind', level)).toEqual(puzzles);
	});
});

test('the most telling clue leaves more codes at each level than at the one below', () => {
	const left = byLevel.map(puzzles => {
		const {shape} = puzzles[0].view;
		const codes = allCodes(shape);
		const fewest = ({view}) => Math.min(...view.clues.map(clue => fitting(shape, codes, [clue]).length));
		return puzzles
			.slice(0, 5)
			.map(fewest)
			.sort((one, other) => one - other)[2];
	});
	expect(left.slice(1).every((count, below) => count > left[below])).toBe(true);
});
