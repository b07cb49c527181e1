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

/**
 * How good a move was. From `best` to `blunder` they follow its cost. A `miss` is any move that throws away a win or a
 * draw where the game could be counted out.
 */
export const ranks = ['forced', 'best', 'good', 'inaccuracy', 'mistake', 'blunder', 'miss'] as const;

/** One of the `ranks`. */
export type Rank = (typeof ranks)[number];

/** Why a move was worse than another, in words that fit either player. */
export type Reason = {
	/** What is wrong with the move: a whole sentence, which never gives the better move away. */
	readonly fault: Message;
	/** A sentence on the better move. */
	readonly remedy: Message;
	/** The moves that `fault` speaks of, from the move played on. Without them, best play shows it. */
	readonly line?: readonly string[];
	/** The moves that `remedy` speaks of, from the better move on. */
	readonly betterLine?: readonly string[];
};

/** The coach's view of one move. */
export type Grade = {
	readonly rank: Rank;
	/** A move that nothing beats: the one played, where that is so. */
	readonly best: string;
	/** What the move lost against `best`, in the game's own unit. */
	readonly cost: number;
	/** From 100 for a best move down to 0, by the cost. */
	readonly accuracy: number;
	/** False where the figures are estimates. */
	readonly exact: boolean;
	readonly text: Message;
	/** The height of the review's chart after the move. */
	readonly height: number;
	/** Every move that costs something has a reason. */
	readonly reason?: Reason;
	/** Whether the move is an error that a person could have seen. */
	readonly visible: boolean;
	/** How many moves ahead one had to look to see that `better` gains at least half the cost. */
	readonly depth?: number;
	readonly better?: string;
	/** Other moves on which `depth` hangs and whose values are not proven, the first to settle it first. */
	readonly doubts?: readonly string[];
	/** For a good move that was hard to find: why, and a figure that is larger the harder it was. */
	readonly praise?: {readonly text: Message; readonly difficulty: number};
	/** From 0 to 100: how what came of the move ranks among all that could have. 50 is ordinary. */
	readonly luck?: number;
};

/** A rule of thumb that a person can play by. */
export type Habit<View = unknown> = {
	/** Its name in JSON. */
	readonly name: string;
	/** What it is, as the subject of a sentence: `Counting their reply`. */
	readonly title: string;
	/** How to do it, in a sentence. */
	readonly method: string;
	/** A fuller habit, to which this one is the first step. */
	readonly partOf?: string;
	/** What a puzzle that drills it asks. */
	readonly task: string;
	/** What it would have played. That is the move played, where it has no quarrel with that. */
	move(view: View, played: string): string;
};

/** A game's habits, and when one is worth taking up. */
export type Habits<View = unknown> = {
	/** The simplest first. */
	readonly list: ReadonlyArray<Habit<View>>;
	/** What gains are counted in: one, and many. */
	readonly unit: readonly [string, string];
	/** The least gain in a game that is worth naming. */
	readonly leastGain: number;
};

/** Puts an engine's evaluations into words. It looks no further ahead by itself than a person could. */
export type Coach<View = unknown, Found extends Evaluation = Evaluation> = {
	/** Why the mover has no decision to make, if that is so. The engine is not asked about such a view. */
	noDecision?(view: View): string | undefined;
	/** The rules in force in a few words, for a position that comes with no set-up, as a puzzle does. */
	rulesInBrief(view: View): string;
	hint(view: View, best: Found): Hint;
	/** `known` is whatever else has been evaluated in the position. */
	grade(step: Step<View>, best: Found, played: Found, known?: readonly Found[]): Grade;
	/** Comments on a move that is being typed. Any evaluation will do, however rough. */
	check?(view: View, draft: string, any: Found): Hint;
	readonly habits?: Habits<View>;
};

/** The rank and the accuracy of a cost. They come from one scale, which ends at the dearest cost that is no blunder. */
export function gradeOfCost(cost: number, dearestMistake: number): Pick<Grade, 'rank' | 'cost' | 'accuracy'> {
	const share = cost / dearestMistake;
	const accuracy = Math.max(0, 100 * (1 - share));
	return {rank: rankOfShare(share), cost, accuracy};
}

function rankOfShare(share: number): Rank {
	if (share === 0) return 'best';
	if (share <= 0.2) return 'good';
	if (share <= 0.5) return 'inaccuracy';
	return share <= 1 ? 'mistake' : 'blunder';
}

/** A reason's sentences together. */
export function reasonInWords({fault, remedy}: Reason): Message {
	return joined([fault, remedy]);
}

/** The start of a hint's line: `Then they take 15, you 22, they 9`. With no replies the game is over. */
export function repliesInWords(verb: string, replies: readonly Message[]): Message {
	if (replies.length === 0) return 'That ends the game';
	const turns = replies.map((reply, index) =>
		index === 0 ? reply : message`${index % 2 ? 'you' : 'they'} ${reply}`,
	);
	return message`Then they ${verb} ${joined(turns, ', ')}`;
}
