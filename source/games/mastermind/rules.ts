import {attempt, Refusal} from '../../common/refusal.js';
import type {Seat} from '../seats.js';
import {squeezed} from '../../common/words.js';
import {isRelayed, readRelayed, relayedClue} from './apart.js';
import {answerTo, countsOf, type Clue, type Code, type Shape} from './code.js';
import {anyCodeFits} from './fits.js';
import {parseAnswer, parseCode} from './notation.js';
import {
	afterRaceGuess,
	concedeRace,
	raceView,
	raceWinner,
	startRace,
	type Race,
	type RaceSetup,
} from './race.js';

/** What is dealt. There is no `secret` when a person keeps the code in their head. */
export type MastermindSetup = {
	readonly shape: Shape;
	readonly guesses: number;
	readonly secret: Code | null;
	readonly race?: RaceSetup;
};

/**
 * What the breaker (seat 0) and the keeper (seat 1) are to do next. A keeper has turns only when the program
 * does not know the code: to `answer` a guess, and to `repair` answers that no code fits.
 */
export type Phase = 'guess' | 'answer' | 'repair' | 'solved' | 'unsolved' | 'told';

/**
 * A game in progress. As a view, its `secret` is null until the game is over. In a race the phase, the clues and the
 * secret are those of the player to move, so that the engine and the coach need know nothing of the other.
 */
export type MastermindState = Omit<MastermindSetup, 'race'> & {
	readonly race?: Race;
	readonly phase: Phase;
	/** Whether a person gives the answers. */
	readonly answeredByHand: boolean;
	readonly clues: readonly Clue[];
	/** The guess that waits for its answer. */
	readonly pending: Code | null;
};

/** The state before any guess. */
export function start({race, ...setup}: MastermindSetup): MastermindState {
	const state: MastermindState = {
		...setup,
		phase: 'guess',
		answeredByHand: setup.secret === null && !race,
		clues: [],
		pending: null,
	};
	return race ? {...state, race: startRace(race, setup.secret)} : state;
}

/** Who is to move. */
export function turn({phase, race}: MastermindState): Seat | undefined {
	if (phase === 'guess') return race?.seat ?? 0;
	return phase === 'answer' || phase === 'repair' ? 1 : undefined;
}

/** The state without its secret, until the game is over. */
export function view(state: MastermindState): MastermindState {
	if (turn(state) === undefined) return state;
	const hidden = {...state, secret: null};
	return state.race ? {...hidden, race: raceView(state.race)} : hidden;
}

/** Who won a finished game, or undefined for a draw. */
export function winner(state: MastermindState): Seat | undefined {
	if (state.race) return raceWinner(state);
	if (state.phase === 'told') return undefined;
	return state.phase === 'solved' ? 0 : 1;
}

/** The state that shows the code, once a seat has resigned. A keeper's code stays theirs. */
export function concede(state: MastermindState, seat: Seat): MastermindState {
	if (state.race) return concedeRace(state, seat);
	return seat === 0 ? {...state, phase: 'unsolved'} : state;
}

/** The indexes of the clues whose answers would be different if the code were `code`. */
export function contradicted({shape, clues}: MastermindState, code: Code): number[] {
	return [...clues.keys()].filter(
		index => answerTo(shape, code, clues[index]!.guess) !== clues[index]!.answer,
	);
}

function readRepair({shape, clues}: MastermindState, text: string): string {
	const [, row, answer] = /^(\d{1,2})[=:](.*)$/.exec(squeezed(text)) ?? [];
	if (answer === undefined) {
		const code = attempt(() => parseCode(shape, text));
		if (!(code instanceof Refusal)) return code;
		if (attempt(() => parseAnswer(shape, text)) instanceof Refusal)
			throw new Refusal(['Type ROW=ANSWER or your code: ', code.words]);
		throw new Refusal(`Say which answer to change, as in ${clues.length}=${clues.at(-1)!.answer}.`);
	}

	if (clues[Number(row) - 1] === undefined)
		throw new Refusal(`There is no guess ${row}; use 1 to ${clues.length}.`);
	return `${Number(row)}=${parseAnswer(shape, answer)}`;
}

/** Reads a guess, an answer, a changed answer (`2=1,0`) or the true code, as the phase calls for. */
export function read(state: MastermindState, text: string): string {
	if (isRelayed(state)) return readRelayed(state, text);
	if (state.phase === 'repair') return readRepair(state, text);
	return state.phase === 'answer' ? parseAnswer(state.shape, text) : parseCode(state.shape, text);
}

function withClues(state: MastermindState, clues: readonly Clue[]): MastermindState {
	const next = {...state, clues, pending: null};
	if (state.answeredByHand && !anyCodeFits(state.shape, clues)) return {...next, phase: 'repair'};
	const found = clues.find(({answer}) => countsOf(answer)[0] === state.shape.pegs);
	if (found) return {...next, phase: 'solved', secret: found.guess};
	return {...next, phase: clues.length < state.guesses ? 'guess' : 'unsolved'};
}

/** The state after a move that `read` returned. */
export function play(state: MastermindState, move: string): MastermindState {
	const {shape, clues, secret, pending} = state;
	if (isRelayed(state)) return afterRaceGuess(withClues(state, [...clues, relayedClue(move)]));
	if (pending !== null) return withClues(state, [...clues, {guess: pending, answer: move}]);
	if (state.phase === 'repair') {
		const [row, answer] = move.split('=');
		if (answer === undefined) return {...state, phase: 'told', secret: move};
		const index = Number(row) - 1;
		return withClues(state, clues.with(index, {guess: clues[index]!.guess, answer}));
	}

	if (secret === null) return {...state, phase: 'answer', pending: move};
	const next = withClues(state, [...clues, {guess: move, answer: answerTo(shape, secret, move)}]);
	return next.race ? afterRaceGuess(next) : next;
}
