import type {Random} from '../common/random.js';

/** A level, or a bot with the folder that it runs in. */
export type Contestant =
	| {readonly kind: 'level'; readonly level: string}
	| {readonly kind: 'bot'; readonly command: string; readonly dir?: string};

/** Who is entered for an arena, and the name that the results give it. */
export type Enrolment = {readonly name: string; readonly occupant: Contestant};

/** A move, and the milliseconds that it took. Those of a bot's first move include starting its program. */
export type TimedMove = {
	readonly move: string;
	readonly ms: number;
	readonly includesStart?: boolean;
	readonly proven?: boolean;
};

/** The game that a move is wanted for. Games that are played at once are in different slots, which count from 0. */
export type Fixture = {
	readonly number: number;
	readonly slot: number;
	/** Aborts when the contest is over, whatever the reason. */
	readonly signal: AbortSignal;
};

/** An entry that is ready to play. */
export type Entrant = {
	readonly name: string;
	/** Only a bot can forfeit. */
	readonly isBot?: boolean;
	/** Gives a legal move, or rejects with a `BotForfeit`. The random numbers are its own for one game. */
	move(view: unknown, ply: number, random: Random, fixture: Fixture): TimedMove | Promise<TimedMove>;
	/** Ends whatever it has running. */
	finish?(): Promise<void>;
};
