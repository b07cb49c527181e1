import type {Random} from '../common/random.js';

/** A move, and the milliseconds that it took, unless starting a program was part of that. */
export type Timed = {readonly move: string; readonly ms?: number; readonly proven?: boolean};

/** One who plays in an arena. */
export type Entrant = {
	/** A level as it was typed, or a bot's command. */
	readonly name: string;
	/** Gives a legal move, or rejects with a `Forfeit`. The random numbers are its own for one game. */
	move(view: unknown, ply: number, random: Random): Timed | Promise<Timed>;
	/** Ends whatever it has running. */
	stop?(): void;
};
