import {grouped} from '../common/words.js';
import {columns, fixed, moveTime, signedFixed} from './columns.js';
import type {Entrant} from './entrant.js';
import {pairsOf} from './schedule.js';
import type {Standings, Tally} from './standings.js';

/** Won, drawn and lost, in one cell. */
export function record({won, drawn, lost}: Tally): string {
	return [won, drawn, lost].join('-');
}

/** A lead in rating and its 95% interval, as two cells. */
export function ratingCells(tally: Tally): [string, string] {
	const {value, low, high} = tally.rating();
	return [signedFixed(value, 0), `${signedFixed(low, 0)} to ${signedFixed(high, 0)}`];
}

/** The results of a two-player contest: each entrant's, best first, and then each pair's. */
export function pairTable(standings: Standings): string[] {
	const {ranked} = standings;
	// The place tells apart names that are alike, or that are cut short.
	const label = (entrant: Entrant): string => `${ranked.indexOf(entrant) + 1}. ${entrant.name}`;
	const totals = ranked.map(entrant => {
		const {won, drawn, lost, score, margins, times, forfeits} = standings.of(entrant);
		return [
			label(entrant),
			...[won, drawn, lost].map(grouped),
			`${fixed(100 * score, 1)}%`,
			signedFixed(margins.mean, 1),
			moveTime(times.mean),
			grouped(forfeits),
		];
	});
	const pairs = pairsOf(ranked).map(([one, rival]) => {
		const tally = standings.of(one, rival);
		return [label(one), label(rival), record(tally), ...ratingCells(tally)];
	});
	return [
		...columns([['Entrant', 'Won', 'Drawn', 'Lost', 'Score', 'Margin', 'ms/move', 'Forfeits'], ...totals], 1),
		'',
		...columns([['Entrant', 'Against', 'W-D-L', 'Rating', '95% interval'], ...pairs], 2),
	];
}
