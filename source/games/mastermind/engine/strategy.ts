import type {Code, Shape} from '../code.js';
import {unpack, type CodeList, type Packed} from './codes.js';
import {Splitter} from './splitter.js';

/** The codes that fit, and the guesses that are left to find them. */
export type Position = {readonly shape: Shape; readonly secrets: CodeList; readonly left: number};

/** How play goes, added up over a set of codes. */
export type Outcome = {
	/** The codes that are not found in time. */
	readonly lost: number;
	/** The guesses that are made. A lost code takes all that were left. */
	readonly total: number;
};

/** A guess, and the outcome when it comes first. */
export type Rating = Outcome & {readonly guess: Packed};

/** A decision tree. `next` is for the parts that need a strategy, in the order of their first codes. */
export type Strategy = Rating & {readonly next: readonly Strategy[]};

/** One code and the guesses made at it, which end in the code unless it is lost. */
export type PlayedCode = {secret: Code; guesses: Code[]};

/** Puts the better outcome first: the one that loses fewer codes, or else takes fewer guesses. */
export function byOutcome(first: Outcome, second: Outcome): number {
	return first.lost - second.lost || first.total - second.total;
}

/** The better of two, or else the first. */
export function better<Rated extends Outcome>(first: Rated, second: Rated): Rated {
	return byOutcome(second, first) < 0 ? second : first;
}

/** With two codes at most, or one guess at most, nothing beats guessing the codes in turn. */
export function needsStrategy(size: number, left: number): boolean {
	return size > 2 && left > 1;
}

/** The outcome of guessing codes in turn, with no regard to the answers. */
export function inTurn(size: number, left: number): Outcome {
	const found = Math.min(size, left);
	const lost = size - found;
	return {lost, total: (found * (found + 1)) / 2 + lost * found};
}

/** Plays a strategy against each of its codes. */
export function* playThrough({shape, secrets, left}: Position, first: Strategy): Generator<PlayedCode> {
	const splitter = new Splitter(shape, secrets.codes.length);
	const pending: Array<{list: CodeList; strategy: Strategy | undefined; before: Code[]}> = [
		{list: secrets, strategy: first, before: []},
	];
	while (pending.length > 0) {
		const {list, strategy, before} = pending.pop()!;
		const guess = strategy?.guess ?? list.codes[0]!;
		const label = unpack(guess, shape.pegs);
		const guesses = [...before, label];
		if (list.codes.length === 1) {
			yield {secret: label, guesses};
			continue;
		}

		if (guesses.length === left) {
			for (const code of list.codes) yield {secret: unpack(code, shape.pegs), guesses: [...guesses]};
			continue;
		}

		let taken = 0;
		for (const part of splitter.split(list, guess)) {
			const needed = needsStrategy(part.codes.length, left - guesses.length);
			pending.push({list: part, strategy: needed ? strategy!.next[taken++] : undefined, before: guesses});
		}

		if (list.codes.includes(guess)) yield {secret: label, guesses: [...guesses]};
	}
}
