import type {Code, Shape} from '../code.js';
import type {Clock} from './clock.js';
import {tallyOf, unpack, type CodeList, type Packed} from './codes.js';
import {score, win} from './scoring.js';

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

/** Sorts codes into parts by their answers to a guess, in the order of the scores. A win is no part. */
export function split(shape: Shape, {codes, tallies}: CodeList, guess: Packed, clock: Clock): CodeList[] {
	const tally = tallyOf(guess, shape.pegs);
	const parts: CodeList[] = [];
	for (let index = 0; index < codes.length; index++) {
		clock.spend(4);
		const part = (parts[score(shape, guess, codes[index]!, tally & tallies[index]!)] ??= {
			codes: [],
			tallies: [],
		});
		part.codes.push(codes[index]!);
		part.tallies.push(tallies[index]!);
	}

	return parts.filter((_, score) => score !== win);
}

/** Plays a plan against each of its codes. */
export function* gamesOf(shape: Shape, secrets: CodeList, plan: Plan, clock: Clock): Generator<Game> {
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
			for (const part of split(shape, list, guess, clock)) {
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
