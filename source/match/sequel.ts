import type {Deal} from '../games/game.js';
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
	const choices = Object.fromEntries(kept);
	// The dealer picks the level afresh, and knows whether the two are taking turns to open.
	return isMatched ? {...choices, opponent: matched, first: undefined} : choices;
}

/** The games that each of two people has won, Player 1 first, with this one. Undefined against the computer. */
export function runningScore(match: DealtMatch, result: Result | undefined): Series['wins'] {
	if (!twoPeople(match) && !match.friend) return undefined;
	const wins: [number, number] = [...(match.series?.wins ?? [0, 0])];
	if (!result || result.winner === null || match.practice) return wins;
	const side = result.winner === ownSeat(match) ? 0 : 1;
	wins[side]++;
	return wins;
}

/** The margin of the only person or of Player 1, in a game with scores that was played out. */
export function ownMargin(match: DealtMatch, result: Result | undefined): number | undefined {
	return result?.margin === undefined ? undefined : forSeat0(ownSeat(match), result.margin);
}

function onSameDeal(match: DealtMatch, deal: Deal): DealtMatch {
	return {...unplayed(match.game, match.seed, deal, true), matched: match.matched};
}

async function nextMatch(match: DealtMatch, sequel: Sequel, deal: DealMatch): Promise<DealtMatch> {
	const {game} = match;
	if (sequel === 'again') return deal(game, nextChoices(match));
	// Two people change seats and leave the deal as it is.
	if (sequel === 'rematch' || twoPeople(match)) return onSameDeal(match, match.deal);
	const {choices, setup} = game.swap(match.deal);
	return setup === undefined ? deal(game, choices) : onSameDeal(match, {choices, setup});
}

/** The match that follows one, finished or not. */
export async function sequelOf(
	match: DealtMatch,
	result: Result | undefined,
	sequel: Sequel,
	deal: DealMatch,
): Promise<DealtMatch> {
	const swapping = sequel === 'swap';
	const wasReversed = match.series?.reversed === true;
	const series: Series = {
		reversed: swapping && twoPeople(match) ? !wasReversed : wasReversed,
		firstLeg: swapping ? ownMargin(match, result) : undefined,
		wins: runningScore(match, result),
	};
	return {...(await nextMatch(match, sequel, deal)), series};
}

/** A finished match's start after other moves, to be played on from there as practice. */
export function retry(match: Match, moves: readonly string[]): Match {
	if (match.kind === 'position') return {...match, moves, assisted: true, resigned: undefined};
	return {...onSameDeal(match, match.deal), moves, assisted: true, practice: true, series: match.series};
}

/** Whether a match can be played on from the positions of its analysis. A code that a person keeps has no opponent. */
export function canRetry({game, kind}: Match): boolean {
	return kind === 'dealt' || !game.hidesSecret;
}

/** The match that a retry from a position of the analysis starts. One with no game behind it is against the expert. */
export function retryFrom(match: Match, node: Node): Match {
	return match.kind === 'position' ? fromPosition(match.game, node.state) : retry(match, pathOf(node));
}
