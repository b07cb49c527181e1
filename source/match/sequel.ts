import type {Choices} from '../games/options.js';
import {matched} from '../games/ladder.js';
import {Refusal} from '../common/refusal.js';
import {forSeat0} from '../games/seats.js';
import {fromPosition, unplayed, type DealMatch, type Match, type Series} from './match.js';
import {ownSeat, twoPeople} from './players.js';
import type {Result} from './result.js';
import {pathOf, type Node} from './tree.js';

/** What can follow a match: a new deal, the same one, or the same one with the sides changed. */
export type Sequel = 'again' | 'rematch' | 'swap';

/** The choices for another game like this one, on a new deal. */
export function nextChoices({game, deal, matched: isMatched}: Match): Choices {
	const kept = game.options.filter(({once}) => !once).map(({name}) => [name, deal.choices[name]] as const);
	return {...Object.fromEntries(kept), ...(isMatched && {opponent: matched})};
}

/** The games that each of two people has won, Player 1 first, with this one. Undefined against the computer. */
export function runningScore(match: Match, result: Result | undefined): Series['wins'] {
	if (!twoPeople(match)) return undefined;
	const wins: [number, number] = [...(match.series?.wins ?? [0, 0])];
	if (typeof result?.winner === 'number' && !match.practice) wins[result.winner === ownSeat(match) ? 0 : 1]++;
	return wins;
}

/** The margin of the only person or of Player 1, in a game with scores that was played out. */
export function ownMargin(match: Match, result: Result | undefined): number | undefined {
	return result?.margin === undefined ? undefined : forSeat0(ownSeat(match), result.margin);
}

/** The match that follows one, finished or not. */
export async function sequelOf(
	match: Match,
	result: Result | undefined,
	sequel: Sequel,
	deal: DealMatch,
): Promise<Match> {
	const {game, seed} = match;
	const swapping = sequel === 'swap';
	// Two people change seats and leave the deal as it is.
	const {choices, setup} = swapping && !twoPeople(match) ? game.swap(match.deal) : match.deal;
	const next =
		sequel === 'again' || setup === undefined
			? await deal(game, swapping ? choices : nextChoices(match))
			: {...unplayed(game, seed, {choices, setup}, true), matched: match.matched};
	const series: Series = {
		reversed: twoPeople(match) && swapping !== (match.series?.reversed === true),
		firstLeg: swapping ? ownMargin(match, result) : undefined,
		wins: runningScore(match, result),
	};
	return {...next, series};
}

/** A finished match's deal after other moves, to be played on from there as practice. */
export function retry(match: Match, moves: readonly string[]): Match {
	const {game, seed, deal, series, origin} = match;
	return {
		...unplayed(game, seed, deal, true),
		moves,
		assisted: true,
		practice: true,
		matched: match.matched,
		series,
		origin,
	};
}

/** The match that a retry from a position of the analysis starts. One with no game behind it is against the expert. Throws a `Refusal`. */
export function retryFrom(match: Match, node: Node): Match {
	const {game, origin} = match;
	if (game.turn(node.view) === undefined) throw new Refusal('The game is over here; go back a move.');
	if (origin && !game.legalMoves) throw new Refusal('This position has no opponent to play it against.');
	return origin ? fromPosition(game, node.state, 'expert') : retry(match, pathOf(node));
}
