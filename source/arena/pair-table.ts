import {grouped} from '../common/words.js';
import {columns, moveTime, percentage, signedFixed} from './columns.js';
import type {Entrant} from './entrant.js';
import {pairsOf} from './schedule.js';
import type {Standings, Scorecard} from './standings.js';

/** Won, drawn and lost, in one cell. */
export function record({won, drawn, lost}: Scorecard): string {
	return [won, drawn, lost].join('-');
}

/** A lead in rating and its 95% interval, as two cells. */
export function ratingCells(scorecard: Scorecard): [string, string] {
	if (scorecard.games === 0) return ['-', '-'];
	if (scorecard.isDecidedByForfeits) return ['-', 'forfeits'];
	const {value, low, high} = scorecard.rating();
	return [signedFixed(value, 0), `${signedFixed(low, 0)} to ${signedFixed(high, 0)}`];
}

/** An entrant's name after its place, which tells apart names that are alike or that are cut short. */
export function placed(ranked: readonly Entrant[], entrant: Entrant): string {
	return `${ranked.indexOf(entrant) + 1}. ${entrant.name}`;
}

/** The results of a two-player contest: each entrant's, best first, and then each pair's. */
export function pairTable(standings: Standings, wholeNames: boolean): string[] {
	const {ranked} = standings;
	const totals = ranked.map(entrant => {
		const {won, drawn, lost, score, margins, times, forfeits} = standings.of(entrant);
		return [
			placed(ranked, entrant),
			...[won, drawn, lost].map(grouped),
			percentage(score),
			signedFixed(margins.mean, 1),
			moveTime(times.mean),
			grouped(forfeits),
		];
	});
	const pairs = pairsOf(ranked).map(([one, rival]) => {
		const scorecard = standings.of(one, rival);
		return [placed(ranked, one), placed(ranked, rival), record(scorecard), ...ratingCells(scorecard)];
	});
	const heads = ['Entrant', 'Won', 'Drawn', 'Lost', 'Score', 'Margin', 'ms/move', 'Forfeits'];
	return [
		...columns([heads, ...totals], 1, wholeNames),
		'',
		...columns([['Entrant', 'Against', 'W-D-L', 'Rating', '95% interval'], ...pairs], 2, wholeNames),
	];
}
