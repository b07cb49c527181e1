import type {Code, Shape} from '../code.js';
import {endless} from './clock.js';
import {unpack, type CodeList, type Packed} from './codes.js';
import {split} from './parts.js';

/** A strategy for a set of codes. */
export type Plan = {
	readonly guess: Packed;
	/** The guesses that it takes, added up over all the codes. */
	readonly total: number;
	/** What follows for each part that needs a plan, in the order of their scores. */
	readonly next: readonly Plan[];
};

/** One code and the guesses that find it. */
export type Game = {secret: Code; guesses: Code[]};

/** One or two codes are best guessed in turn. */
export function needsPlan({codes}: CodeList): boolean {
	return codes.length > 2;
}

/** Plays a plan against each of its codes. */
export function* gamesOf(shape: Shape, secrets: CodeList, plan: Plan): Generator<Game> {
	const pending: Array<{list: CodeList; plan: Plan | undefined; before: Code[]}> = [
		{list: secrets, plan, before: []},
	];
	for (let step = pending.pop(); step; step = pending.pop()) {
		const {list, plan, before} = step;
		const guess = plan?.guess ?? list.codes[0]!;
		const label = unpack(guess, shape.pegs);
		const guesses = [...before, label];
		if (list.codes.length > 1) {
			let planned = 0;
			for (const part of split(shape, list, guess, endless)) {
				pending.push({
					list: part,
					plan: needsPlan(part) ? plan!.next[planned++] : undefined,
					before: guesses,
				});
			}
		}

		if (list.codes.includes(guess)) yield {secret: label, guesses: [...guesses]};
	}
}
