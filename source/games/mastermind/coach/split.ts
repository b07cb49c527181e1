// How a guess splits the codes that fit the clues.
import {countsOf, type Answer, type Shape} from '../code.js';
import type {GuessEvaluation} from '../engine/index.js';

/** How many codes are left to tell apart after an answer: none after a win. */
function leftAfter({pegs}: Shape, {parts}: GuessEvaluation, answer: Answer): number {
	return countsOf(answer)[0] < pegs ? parts[answer]! : 0;
}

/** The most codes that can remain after a guess. */
export function mostLeft(shape: Shape, guess: GuessEvaluation): number {
	return Math.max(0, ...Object.keys(guess.parts).map(answer => leftAfter(shape, guess, answer)));
}

/**
 * The percentage of the codes whose answer would have left more to do than this one, with ties counting half. There
 * is none where only one answer was possible.
 */
export function luckOf(shape: Shape, guess: GuessEvaluation, answer: Answer): number | undefined {
	const parts = Object.entries(guess.parts);
	if (parts.length === 1) return undefined;
	const left = leftAfter(shape, guess, answer);
	const balance = parts.reduce(
		(sum, [other, size]) => sum + size * Math.sign(leftAfter(shape, guess, other) - left),
		0,
	);
	return Math.round(50 + (50 * balance) / guess.remaining);
}

/** How many codes give each answer, largest group first. */
export function groupsOf({parts}: GuessEvaluation): number[] {
	return Object.values(parts).sort((one, another) => another - one);
}
