// How far one had to look to see that a move was an error.
import type {Evaluation} from '../../../search/engine.js';
import {bestWithin, lookAhead} from '../minimax.js';
import {parseSquare, squareName} from '../notation.js';
import {numbersLeft, take, type Position} from '../position.js';
import {largestFirst} from '../rules.js';

/** The numbers of moves that a person may be asked to look ahead: one, two or three trades. */
const depths = [2, 4, 6];

/** With this many numbers left, a person can count the game out. */
export const endingNumbers = 10;

/** What looking ahead shows of an error. */
export type Sight = {
	readonly depth?: number;
	readonly better?: string;
	/** The moves that were tried as `better` and have no proven value. */
	readonly doubts: readonly string[];
};

/** Whether a position is near enough to the end to be counted out. */
export function isEnding(position: Position): boolean {
	return numbersLeft(position) <= endingNumbers;
}

/** The moves that look better than one by a margin within some moves, the best-looking first. */
function lookingBetter(position: Position, move: string, depth: number, margin: number): string[] {
	const gainOf = lookAhead(position);
	const needed = gainOf(parseSquare(position.size, move), depth) + Math.ceil(margin);
	return largestFirst(position)
		.map(square => ({square, gain: gainOf(square, depth, needed)}))
		.filter(({gain}) => gain >= needed)
		.sort((one, another) => another.gain - one.gain)
		.map(({square}) => squareName(position.size, square));
}

/**
 * The least depth at which a move looks better than the one played by half the cost, and truly is better by as much.
 * A move with no evaluation is passed over, so the answer is final only once there are no doubts.
 */
export function sightOf(
	position: Position,
	best: Evaluation,
	played: Evaluation,
	known: readonly Evaluation[],
): Sight {
	const half = (best.value - played.value) / 2;
	const doubts = new Set<string>();
	for (const depth of depths) {
		const candidates = lookingBetter(position, played.move, depth, half);
		if (candidates.includes(best.move)) return {depth, better: best.move, doubts: [...doubts]};
		for (const move of candidates) {
			const found = known.find(one => one.move === move);
			if (!found?.exact) doubts.add(move);
			if (found && found.value - played.value >= half) return {depth, better: move, doubts: [...doubts]};
		}
	}

	return {doubts: [...doubts]};
}

/** A move and the play that looking ahead expects after it, for some moves in all or until the game ends. */
export function lineWithin(position: Position, move: string, depth: number): string[] {
	if (depth === 1) return [move];
	const after = take(position, parseSquare(position.size, move));
	const [reply] = bestWithin(after, depth - 1).squares;
	if (reply === undefined) return [move];
	return [move, ...lineWithin(after, squareName(position.size, reply), depth - 1)];
}
