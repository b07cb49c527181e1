// A race at one code between two people who are apart. Each sees the other's answers, but not their guesses.
import {refuse} from '../../common/refusal.js';
import type {Apart} from '../game.js';
import {countsOf, type Clue} from './code.js';
import {anyCodeFits} from './fits.js';
import {parseAnswer, parseCode} from './notation.js';
import {concealed, hiddenGuess, laneOf} from './race.js';
import type {MastermindSetup, MastermindState} from './rules.js';

/** Whether this is a guest's copy of a race, which lacks the code. Its moves come with their answers. */
export function isRelayed({race}: MastermindState): boolean {
	return race?.guest !== undefined;
}

/** The clue in a move of a guest's copy: `1122=1,0` for their own guess, and `=1,0` for the host's. */
export function relayedClue(move: string): Clue {
	const [guess, answer = ''] = move.split('=');
	return {guess: guess!, answer};
}

/** Reads a move of a guest's copy. Throws a `Refusal`, also for an answer that no code could give. */
export function readRelayed({shape, clues, race}: MastermindState, text: string): string {
	const given = relayedClue(text);
	if (race!.seat !== race!.guest)
		return `${hiddenGuess}=${parseAnswer({...shape, feedback: 'counts'}, given.answer)}`;
	const clue = {guess: parseCode(shape, given.guess), answer: parseAnswer(shape, given.answer)};
	if (!anyCodeFits(shape, [...clues, clue])) refuse('No code fits those answers.');
	return `${clue.guess}=${clue.answer}`;
}

/** How Mastermind is played with a friend elsewhere. */
export const apart: Apart<MastermindSetup, MastermindState> = {
	setup: setup => ({...setup, race: {apart: true}}),

	facing(view, seat) {
		const own = laneOf(view, seat);
		const race = own.race!;
		const isOver = own.phase !== 'guess' && race.other.phase !== 'guess';
		if (!race.apart || isOver) return own;
		const secret = own.phase === 'solved' ? own.secret : null;
		return {...own, secret, race: {...race, other: concealed(race.other)}};
	},

	conceal(setup, steps, guest) {
		const moves = steps.map(({after, seat}) => {
			const {guess, answer} = laneOf(after, seat).clues.at(-1)!;
			return seat === guest ? `${guess}=${answer}` : `${hiddenGuess}=${countsOf(answer).join()}`;
		});
		return {setup: {...setup, secret: null, race: {apart: true, guest}}, moves};
	},

	read: ({shape}, text) => parseCode(shape, text),

	chosenIn: move => relayedClue(move).guess,
};
