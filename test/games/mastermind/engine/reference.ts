import fc from 'fast-check';
import {answerTo, colourLabels} from '../../../../source/games/mastermind/code.js';

/** A shape with the usual rules, unless `rules` says otherwise. */
export const shapeOf = (pegs, colours, rules = {}) => ({
	pegs,
	colours,
	repeats: true,
	feedback: 'counts',
	...rules,
});

/** Shapes of every kind that are small enough for plain searches. */
export const smallShapes = fc
	.tuple(
		fc.constantFrom([4, 4, true], [4, 5, true], [5, 4, true], [4, 5, false], [4, 6, false], [5, 5, false]),
		fc.constantFrom('counts', 'pegs'),
	)
	.map(([[pegs, colours, repeats], feedback]) => shapeOf(pegs, colours, {repeats, feedback}));

/** Every legal code, in order. */
export function allCodes({pegs, colours, repeats}) {
	let codes = [''];
	for (let peg = 0; peg < pegs; peg++) {
		codes = codes.flatMap(code =>
			[...colourLabels.slice(0, colours)]
				.filter(colour => repeats || !code.includes(colour))
				.map(colour => code + colour),
		);
	}
	return codes;
}

/** The codes that fit the clues. */
export const fitting = (shape, clues) =>
	allCodes(shape).filter(code => clues.every(({guess, answer}) => answerTo(shape, code, guess) === answer));
