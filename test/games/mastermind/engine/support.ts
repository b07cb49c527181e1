import {expect, vi} from 'vitest';
import {answerTo} from '../../../../source/games/mastermind/code.js';
import {fittingCodes} from '../../../../source/games/mastermind/engine/listing.js';
import {nodesPerMs} from '../../../../source/games/mastermind/engine/scoring.js';
import {Deadline} from '../../../../source/search/deadline.js';
import {noHelpers} from '../../../../source/search/parallel.js';
import {fitting} from './reference.js';

/** A deadline that never comes. */
export const endless = Deadline.start({}, nodesPerMs);

/** A search that may do the work of so many milliseconds, which is the same on any machine. */
export const searchOf = ({ms = Infinity, cancelled, ...more} = {}) => ({
	deadline: Deadline.start({nodes: Math.max(1, ms * nodesPerMs)}, nodesPerMs, cancelled),
	moves: [],
	helpers: noHelpers,
	...more,
});

/** The start of a game with so many guesses, as the solvers take it: with its codes listed. */
export const positionOf = (shape, left = 10) => ({shape, secrets: fittingCodes(shape, [], endless), left});

/** A position with so many guesses left, as the engine takes it. */
export const problemOf = (shape, left = 10, clues = []) => ({shape, clues, guesses: clues.length + left});

/** The engine's module, with an empty transposition table. Deadlines must be made by its `searchOf`. */
export async function freshEngine() {
	vi.resetModules();
	const {searchOf} = await import('./support.js');
	return {searchOf, ...(await import('../../../../source/games/mastermind/engine/index.js'))};
}

/** The wins and the guesses in all that an evaluation promises. */
export const promised = ({wins, value, remaining}) => ({wins, total: Math.round(-value * remaining)});

/** Checks that the games are one legal strategy played against every code, and returns their wins and guesses in all. */
export function outcomeOf({shape, clues, guesses: limit}, games) {
	const legal = new Set(fitting(shape, []));
	const decided = new Map();
	const secrets = [];
	const faults = [];
	const outcome = {wins: 0, total: 0};
	for (const {secret, guesses} of games) {
		let answers = '';
		for (const guess of guesses) {
			if (!legal.has(guess) || (decided.get(answers) ?? guess) !== guess) faults.push({secret, guess});
			decided.set(answers, guess);
			answers += `${answerTo(shape, secret, guess)} `;
		}
		const spare = limit - clues.length - guesses.length;
		const won = guesses.includes(secret);
		const ended = won ? guesses.indexOf(secret) === guesses.length - 1 : spare === 0;
		if (!ended || spare < 0) faults.push({secret, guesses});
		secrets.push(secret);
		outcome.wins += Number(won);
		outcome.total += guesses.length;
	}
	expect(faults).toEqual([]);
	expect(secrets.sort()).toEqual(fitting(shape, clues).sort());
	return outcome;
}
