import type {Choices} from '../games/options.js';
import {matched} from '../games/ladder.js';
import {forSeat0} from '../games/seats.js';
import {fromPosition, unplayed, type DealMatch, type DealtMatch, type Match, type Series} from './match.js';
import {ownSeat, twoPeople} from './players.js';
import type {Result} from './result.js';
import {pathOf, type Node} from './tree.js';

/** What can follow a match: a new deal, the same one, or the same one with the sides changed. */
export type Sequel = 'again' | 'rematch' | 'swap';

/** The choices for another game like this one, on a new deal. */
export function nextChoices({game, deal, matched: isMatched}: DealtMatch): Choices {
	const kept = game.options.filter(({once}) => !once).map(({name}) => [name, deal.choices[name]] as const);
	return {...Object.fromEntries(kept), ...(isMatched && {opponent: matched})};
}

/** The games that each of two people has won, Player 1 first, with this one. Undefined against the computer. */
export function runningScore(match: DealtMatch, result: Result | undefined): Series['wins'] {
	if (!twoPeople(match)) return undefined;
	const wins: [number, number] = [...(match.series?.wins ?? [0, 0])];
	if (typeof result?.winner === 'number' && !match.practice) wins[result.winner === ownSeat(match) ? 0 : 1]++;
	return wins;
}

/** The margin of the only person or of Player 1, in a game with scores that was played out. */
export function ownMargin(match: DealtMatch, result: Result | undefined): number | undefined {
	return result?.margin === undefined ? undefined : forSeat0(ownSeat(match), result.margin);
}

/** The match that follows one, finished or not. */
export async function sequelOf(
	match: DealtMatch,
	result: Result | undefined,
	sequel: Sequel,
	deal: DealMatch,
): Promise<DealtMatch> {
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

/** A finished match's start after other moves, to be played on from there as practice. */
export function retry(match: Match, moves: readonly string[]): Match {
	if (match.kind === 'position') return {...match, moves, assisted: true, resigned: undefined};
	const {game, seed, deal, series} = match;
	return {
		...unplayed(game, seed, deal, true),
		moves,
		assisted: true,
		practice: true,
		matched: match.matched,
		series,
	};
}

/** Whether a match can be played on from a position of its analysis. A code that a person keeps has no opponent. */
export function canRetry({game, kind}: Match, {view}: Node): boolean {
	if (game.turn(view) === undefined) return false;
	return kind === 'dealt' || !game.hidesSecret;
}

/** The match that a retry from a position of the analysis starts. One with no game behind it is against the expert. */
export function retryFrom(match: Match, node: Node): Match {
	return match.kind === 'position' ? fromPosition(match.game, node.state) : retry(match, pathOf(node));
}
