import type {Code, Shape} from '../code.js';
import {unpack, type CodeList, type Packed} from './codes.js';
import {Splitter} from './splitter.js';

/** A strategy for a set of codes. */
export type Plan = {
	readonly guess: Packed;
	/** The guesses that it takes, added up over all the codes. */
	readonly total: number;
	/** What follows for each part that needs a plan, in the order of their first codes. */
	readonly next: readonly Plan[];
};

/** One code and the guesses that find it. */
export type Game = {secret: Code; guesses: Code[]};

/** One or two codes need no plan: they are best guessed in turn. */
export function needsPlan(size: number): boolean {
	return size > 2;
}

/** The cost of guessing one or two codes in turn. */
export function costInTurn(size: number): number {
	return 2 * size - 1;
}

/** Plays a plan against each of its codes. */
export function* gamesOf(shape: Shape, secrets: CodeList, first: Plan, left: number): Generator<Game> {
	const splitter = new Splitter(shape, secrets.codes.length);
	const pending: Array<{list: CodeList; plan: Plan | undefined; before: Code[]}> = [
		{list: secrets, plan: first, before: []},
	];
	for (let step = pending.pop(); step; step = pending.pop()) {
		const {list, plan, before} = step;
		const guess = plan?.guess ?? list.codes[0]!;
		const label = unpack(guess, shape.pegs);
		const guesses = [...before, label];
		if (guesses.length === left) {
			for (const code of list.codes) yield {secret: unpack(code, shape.pegs), guesses: [...guesses]};
			continue;
		}

		let planned = 0;
		for (const part of splitter.split(list, guess)) {
			pending.push({
				list: part,
				plan: needsPlan(part.codes.length) ? plan!.next[planned++] : undefined,
				before: guesses,
			});
		}

		if (list.codes.includes(guess)) yield {secret: label, guesses: [...guesses]};
	}
}
