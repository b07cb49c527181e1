// Two players break a code side by side, each in a lane of their own. Fewer guesses wins.
import {other, type Seat} from '../seats.js';
import {answerTo, countsOf, type Clue, type Code, type Shape} from './code.js';
import type {MastermindState} from './rules.js';

/**
 * The second player of a race. A level's whole `run` at the same code is dealt with the game, so that it never keeps
 * the person waiting and no hint or undo can change it. A second person at the keyboard has a `secret` of their
 * own. Two who are `apart` have the same one, and the copy of the `guest` in that seat lacks it.
 */
export type RaceSetup =
	{readonly run: readonly Code[]} | {readonly secret: Code} | {readonly apart: true; readonly guest?: Seat};

/** One player's guesses at their code. */
export type Lane = Pick<MastermindState, 'secret' | 'clues' | 'phase'>;

/** What a race adds to the lane that is on top. */
export type Race = {
	/** Whose lane is on top. */
	readonly seat: Seat;
	readonly other: Lane;
	/** A level's guesses, of which a view holds none. Two people have no run, and take turns. */
	readonly run?: readonly Code[];
	readonly apart?: true;
	readonly guest?: Seat;
	readonly resigned?: Seat;
};

/** What a view has for a guess that is not on show. */
export const hiddenGuess = '';

/** A race before any guess. */
export function startRace(setup: RaceSetup, secret: Code | null): Race {
	if ('run' in setup) return {seat: 0, other: {secret, clues: [], phase: 'guess'}, run: setup.run};
	if ('apart' in setup) return {seat: 0, other: {secret, clues: [], phase: 'guess'}, ...setup};
	return {seat: 0, other: {secret: setup.secret, clues: [], phase: 'guess'}};
}

/** The same race with a seat's lane on top. Outside a race it is the state itself. */
export function laneOf(state: MastermindState, seat: Seat): MastermindState {
	const {race, secret, clues, phase} = state;
	if (!race || race.seat === seat) return state;
	return {...state, ...race.other, race: {...race, seat, other: {secret, clues, phase}}};
}

/** A level's lane after so many of its guesses. */
function levelLane({shape, secret}: MastermindState, run: readonly Code[], count: number): Lane {
	const clues = run.slice(0, count).map(guess => ({guess, answer: answerTo(shape, secret!, guess)}));
	if (count < run.length) return {secret, clues, phase: 'guess'};
	return {secret, clues, phase: run.at(-1) === secret ? 'solved' : 'unsolved'};
}

/** The race after the player on top has guessed: a level keeps pace, and a second person gets their turn. */
export function afterRaceGuess(state: MastermindState): MastermindState {
	const race = state.race!;
	if (!race.run) return race.other.phase === 'guess' ? laneOf(state, other(race.seat)) : state;
	// Once the person is done, the level finishes too.
	const count = state.phase === 'guess' ? state.clues.length : race.run.length;
	return {...state, race: {...race, other: levelLane(state, race.run, count)}};
}

/** A race that a seat has given up, with everything brought to light. */
export function concedeRace(state: MastermindState, seat: Seat): MastermindState {
	const race = state.race!;
	const rest = race.other.phase === 'guess' ? {...race.other, phase: 'unsolved' as const} : race.other;
	const lane = race.run ? levelLane(state, race.run, race.run.length) : rest;
	return {...state, phase: 'unsolved', race: {...race, other: lane, resigned: seat}};
}

/** A rival's lane at the same code. Only the counts of its answers show, and those say nothing of colours or places. */
export function concealed(lane: Lane): Lane {
	const clues = lane.clues.map(({answer}): Clue => ({guess: hiddenGuess, answer: countsOf(answer).join()}));
	return {...lane, secret: null, clues};
}

/** A race as the player to move may see it. Between two who are apart, `Apart.facing` hides the other's guesses. */
export function raceView(race: Race): Race {
	const lane = race.other;
	if (race.run) return {seat: race.seat, other: concealed(lane), run: []};
	return lane.phase === 'guess' ? {...race, other: {...lane, secret: null}} : race;
}

/** How many guesses a lane took to break its code, if it has. */
export function guessesTaken({phase, clues}: Lane): number | undefined {
	return phase === 'solved' ? clues.length : undefined;
}

/** Who won a finished race, or undefined for a draw. */
export function raceWinner(state: MastermindState): Seat | undefined {
	const {resigned} = state.race!;
	if (resigned !== undefined) return other(resigned);
	const first = guessesTaken(laneOf(state, 0)) ?? Infinity;
	const second = guessesTaken(laneOf(state, 1)) ?? Infinity;
	if (first === second) return undefined;
	return first < second ? 0 : 1;
}

/** Whether a lane's last guess had all of the colours, or all but one with half of the pegs in place. */
export function isClosingIn({clues, phase}: Lane, {pegs}: Shape): boolean {
	const last = clues.at(-1);
	if (!last || phase !== 'guess') return false;
	const [exact, misplaced] = countsOf(last.answer);
	const missing = pegs - exact - misplaced;
	return missing === 0 || (missing === 1 && exact >= pegs / 2);
}
