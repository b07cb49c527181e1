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

/** Sorts codes into parts by their answers to a guess, leaving out the guess itself. */
export function partsOf(shape, codes, guess) {
	const parts = new Map();
	for (const code of codes.filter(code => code !== guess)) {
		const answer = answerTo(shape, code, guess);
		parts.set(answer, [...(parts.get(answer) ?? []), code]);
	}
	return [...parts.values()];
}

/** A solver with no bounds and no symmetry: it tries every guess on every set that can come of `secrets`. */
export function exhaustive(shape, secrets) {
	// A set is a bit for each secret, and a guess is the sets that answer it alike.
	const setOf = codes => codes.reduce((set, code) => set | (1 << secrets.indexOf(code)), 0);
	const splitBy = guess => partsOf(shape, secrets, guess).map(setOf);
	const splits = [
		...new Map(
			allCodes(shape)
				.map(splitBy)
				.map(parts => [parts.join(), parts]),
		).values(),
	];
	const known = new Map([[0, 0]]);
	const sizeOf = set => set.toString(2).replaceAll('0', '').length;

	function cost(set) {
		if (known.has(set)) return known.get(set);
		let least = Infinity;
		for (const parts of splits) {
			if (parts.some(part => (part & set) === set)) continue;
			least = Math.min(
				least,
				parts.reduce((sum, part) => sum + cost(part & set), 0),
			);
		}
		known.set(set, sizeOf(set) + least);
		return known.get(set);
	}

	return {
		total: cost(setOf(secrets)),
		totalAfter: guess => splitBy(guess).reduce((sum, part) => sum + cost(part), secrets.length),
	};
}

/** A game of random guesses on a small shape, stopped as soon as at most `most` codes fit. */
export const positions = most =>
	fc.tuple(smallShapes, fc.infiniteStream(fc.noBias(fc.nat()))).map(([shape, picks]) => {
		const codes = allCodes(shape);
		const pick = () => codes[picks.next().value % codes.length];
		const secret = pick();
		const clues = [];
		while (fitting(shape, clues).length > most) {
			const guess = pick();
			clues.push({guess, answer: answerTo(shape, secret, guess)});
		}
		return {shape, clues, secrets: fitting(shape, clues), anyGuess: pick()};
	});
