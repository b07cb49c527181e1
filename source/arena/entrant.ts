import type {Random} from '../common/random.js';
import type {Occupant} from '../games/seats.js';

type Level = Extract<Occupant, {kind: 'level'}>;
type Bot = Extract<Occupant, {kind: 'bot'}> & {readonly command: string};

/** Who is entered for an arena: an occupant that needs no person, and the name that the results give it. */
export type Entry = {readonly name: string; readonly occupant: Level | Bot};

/** A move, and the milliseconds that it took, unless starting a program was part of that. */
export type TimedMove = {readonly move: string; readonly ms?: number; readonly proven?: boolean};

/** An entry that is ready to play. */
export type Entrant = {
	readonly name: string;
	/** Starts whatever it needs running, or rejects with a `Refusal`. */
	start?(): Promise<void>;
	/** Gives a legal move, or rejects with a `Forfeit`. The random numbers are its own for one game. */
	move(view: unknown, ply: number, random: Random): TimedMove | Promise<TimedMove>;
	/** Ends whatever it has running. */
	stop?(): void;
};
