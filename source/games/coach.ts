import {joined, message, type Message} from '../common/message.js';
import type {Evaluation} from '../search/engine.js';
import type {Step} from './game.js';

/** Advice in words, with the move that it recommends, if any. */
export type Hint = {
	readonly text: Message;
	readonly move?: string;
	/** A step before `text`, which points the way without naming the move. There is none for an only move. */
	readonly nudge?: Message;
	/** A step after `text`: what is expected to follow the move, in at most 150 characters. */
	readonly line?: Message;
};

/** How good a move was, from best to worst. */
export type Rank = 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The coach's view of one move. */
export type Grade = {
	readonly rank: Rank;
	/** A move that nothing beats: the one played, where that is so. */
	readonly best: string;
	/** What the move lost against `best`, in the game's own unit. */
	readonly cost: number;
	/** False where the figures are estimates. */
	readonly exact: boolean;
	readonly text: Message;
	/** The height of the review's chart after the move. */
	readonly height: number;
	/** Why a move that costs something is worse than `best`. */
	readonly reason?: Reason;
	/** In a game of chance, from 0 to 100: how the move compares with `best`, whatever came of it. */
	readonly skill?: number;
	/** From 0 to 100: how what came of the move ranks among all that could have. 50 is ordinary. */
	readonly luck?: number;
};

/** Puts an engine's evaluations into words. It searches nothing itself. */
export type Coach<View = unknown, Found extends Evaluation = Evaluation> = {
	/** Why the mover has no decision to make, if that is so. The engine is not asked about such a view. */
	noDecision?(view: View): string | undefined;
	hint(view: View, best: Found): Hint;
	grade(step: Step<View>, best: Found, played: Found): Grade;
	/** Comments on a move that is being typed. Any evaluation will do, however rough. */
	check?(view: View, draft: string, any: Found): Hint;
};

/** Why a move was worse than another, in words that fit either player. */
export type Reason = {
	/** What is wrong with the move: a whole sentence, which never gives the better move away. */
	readonly fault: Message;
	/** A sentence on the better move. */
	readonly remedy?: Message;
};

/** A reason's sentences together. */
export function reasonInWords({fault, remedy}: Reason): Message {
	return remedy === undefined ? fault : joined([fault, remedy]);
}

/** Tests by name, the most telling first. Each gives a reason that is true of the facts, or nothing. */
export type Reasons<Facts> = Readonly<Record<string, (facts: Facts) => Reason | false | undefined>>;

/** The first of some reasons that applies. They must leave no case out. */
export function firstReason<Facts>(reasons: Reasons<Facts>, facts: Facts): Reason & {kind: string} {
	const kind = Object.keys(reasons).find(name => reasons[name]!(facts))!;
	return {kind, ...(reasons[kind]!(facts) as Reason)};
}

/** The start of a hint's line: `Then they take 15, you 22, they 9`. With no replies the game is over. */
export function repliesInWords(verb: string, replies: readonly Message[]): Message {
	if (replies.length === 0) return 'That ends the game';
	const turns = replies.map((reply, index) =>
		index === 0 ? reply : message`${index % 2 ? 'you' : 'they'} ${reply}`,
	);
	return message`Then they ${verb} ${joined(turns, ', ')}`;
}
