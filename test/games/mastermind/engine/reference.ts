import * as fc from 'fast-check';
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
		fc.constantFrom(
			[3, 3, true],
			[3, 3, false],
			[3, 7, true],
			[3, 6, false],
			[4, 3, true],
			[6, 3, true],
			[4, 4, true],
			[4, 5, true],
			[5, 4, true],
			[4, 5, false],
			[4, 6, false],
			[5, 5, false],
		),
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

/** Puts first the outcome with more wins, or else with fewer guesses. */
export const byMerit = (first, second) => second.wins - first.wins || first.total - second.total;

/** A solver with no bounds and no symmetry: it tries every guess on every set that can come of `secrets`. */
export function exhaustive(shape, secrets, left = Infinity) {
	// A set is a bit for each secret, and a guess is the sets that answer it alike.
	const setOf = codes => codes.reduce((set, code) => set | (1 << secrets.indexOf(code)), 0);
	const splitBy = guess => partsOf(shape, secrets, guess).map(setOf);
	const splits = [
		...new Map(
			allCodes(shape)
				.map(splitBy)
				.map(parts => [parts.toSorted().join(), parts]),
		).values(),
	];
	const known = {};
	const sizeOf = set => (set === 0 ? 0 : 1 + sizeOf(set & (set - 1)));

	/** Gives nothing for a guess that leaves the set whole, unless it is `forced`. */
	function after(set, parts, left, forced) {
		const size = sizeOf(set);
		const outcome = {wins: size, total: size};
		for (const part of parts) {
			if ((part & set) === 0) continue;
			if ((part & set) === set && !forced) return undefined;
			const {lost, total} = best(part & set, left - 1);
			outcome.wins -= lost;
			outcome.total += total;
		}
		return outcome;
	}

	function best(set, left) {
		const seen = (known[left] ??= new Map());
		if (!seen.has(set)) {
			let found = {wins: 0, total: 0};
			for (const parts of left > 0 ? splits : []) {
				const outcome = after(set, parts, left, false);
				if (outcome && byMerit(outcome, found) < 0) found = outcome;
			}
			seen.set(set, {lost: sizeOf(set) - found.wins, total: found.total});
		}
		return seen.get(set);
	}

	const {lost, total} = best(setOf(secrets), left);
	const outcomeAfter = guess => after(setOf(secrets), splitBy(guess), left, true);
	return {
		outcome: {wins: secrets.length - lost, total},
		outcomeAfter,
		totalAfter: guess => outcomeAfter(guess).total,
	};
}

/** A game of random guesses on a small shape, stopped as soon as at most `most` codes fit. */
export const positions = most =>
	fc.tuple(smallShapes, fc.iterator(fc.noBias(fc.nat()), {minLength: Infinity})).map(([shape, picks]) => {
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
