import type {Habit, Habits} from '../../coach.js';
import {codesThatFit, countCodes} from '../engine/listing.js';
import {contradicted, type MastermindState} from '../rules.js';

/** With more codes than this, listing those that fit would be a felt wait. */
const mostCodes = 50_000;

const fit: Habit<MastermindState> = {
	name: 'fit',
	title: 'Heeding every clue',
	method: 'Guess only a code that would have got every answer so far.',
	task: 'Find the one code that fits every clue.',
	move(view, played) {
		if (contradicted(view, played).length === 0 || countCodes(view.shape) > mostCodes) return played;
		// The habit takes any code that fits. The first ones are heavy with repeats, and so poorer than most.
		const codes = codesThatFit(view.shape, view.clues, mostCodes);
		return codes[Math.floor(codes.length / 2)]!;
	},
};

/** Mastermind's one habit that pays. */
export const habits: Habits<MastermindState> = {list: [fit], unit: ['guess', 'guesses'], leastGain: 0.3};
