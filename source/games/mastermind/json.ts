import * as v from 'valibot';
import type {PositionFormat} from '../game.js';
import {within} from '../../common/refusal.js';
import {between, positionFields, refusePosition} from '../../common/schemas.js';
import {countsOf, type Clue, type Shape} from './code.js';
import {anyCodeFits} from './fits.js';
import {parseAnswer, parseCode} from './notation.js';
import {limits} from './options.js';
import {start, type MastermindState} from './rules.js';

/** A guess and its answer. */
export type MastermindClue = {
	guess: string;
	exact: number;
	misplaced: number;
	/** With `pegs` feedback, a mark for each peg: `x` exact, `o` misplaced, `-` absent. */
	marks?: string;
};

/** A position of Mastermind, as the code breaker sees it. */
export type MastermindPosition = {
	game: 'mastermind';
	pegs: number;
	colours: number;
	repeats: boolean;
	feedback: 'counts' | 'pegs';
	guessesLeft: number;
	clues: MastermindClue[];
};

const mostClues = 100;
const count = between(0, limits.pegs[1]);

/** The fields of a `Shape`. */
export const shapeFields = {
	pegs: between(...limits.pegs),
	colours: between(...limits.colours),
	repeats: v.boolean(),
	feedback: v.picklist(['counts', 'pegs']),
};

const schema = v.object({
	...shapeFields,
	guessesLeft: between(0, limits.guesses[1]),
	clues: v.pipe(
		v.array(v.object({guess: v.string(), exact: count, misplaced: count, marks: v.optional(v.string())})),
		v.maxLength(mostClues),
	),
});

/** A clue as JSON. */
export function formatClue({feedback}: Shape, {guess, answer}: Clue): MastermindClue {
	const [exact, misplaced] = countsOf(answer);
	if (feedback === 'pegs') return {guess, exact, misplaced, marks: answer};
	return {guess, exact, misplaced};
}

/** Mastermind's positions as JSON. */
export const positionFormat: PositionFormat<MastermindState> = {
	format: ({shape, guesses, clues}): MastermindPosition => ({
		game: 'mastermind',
		...shape,
		guessesLeft: guesses - clues.length,
		clues: clues.map(clue => formatClue(shape, clue)),
	}),

	parse(data) {
		const {guessesLeft, clues: given, ...shape} = positionFields(schema, data);
		const clues = given.map(({guess, exact, misplaced, marks = ''}, index) =>
			within(`Not a position: clues.${index}`, () => ({
				guess: parseCode(shape, guess),
				answer: parseAnswer(shape, shape.feedback === 'pegs' ? marks : `${exact},${misplaced}`),
			})),
		);
		if (!anyCodeFits(shape, clues)) refusePosition('no code of this shape fits the clues');
		const phase = guessesLeft > 0 ? 'guess' : 'unsolved';
		return {...start({shape, guesses: clues.length + guessesLeft, secret: null}), clues, phase};
	},
};
