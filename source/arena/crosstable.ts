import {grouped} from '../common/words.js';
import {columns, fixed, moveTime, percentage} from './columns.js';
import type {Entrant} from './entrant.js';
import {placed, record} from './pair-table.js';
import type {Standings} from './standings.js';

/** With more entrants than this, a row for each pair would be too many. */
export const mostInPairTable = 4;

/** A larger class gets its crosstable in blocks, which fit a page. */
const rivalsPerBlock = 12;
/** Every column has room for a score of 100, so that they are evenly spaced. */
const scoreWidth = 3;

function totals(standings: Standings, wholeNames: boolean): string[] {
	const {ranked} = standings;
	const rows = ranked.map(entrant => {
		const scorecard = standings.of(entrant);
		return [
			placed(ranked, entrant),
			record(scorecard),
			percentage(scorecard.score),
			moveTime(scorecard.times.mean),
			moveTime(scorecard.slowestMs),
			grouped(scorecard.forfeits),
		];
	});
	return columns([['Entrant', 'W-D-L', 'Score', 'ms/move', 'Slowest', 'Forfeits'], ...rows], 1, wholeNames);
}

function block(standings: Standings, rivals: readonly Entrant[], wholeNames: boolean): string[] {
	const {ranked} = standings;
	const heads = [
		'Score in % against',
		...rivals.map(rival => String(ranked.indexOf(rival) + 1).padStart(scoreWidth)),
	];
	const rows = ranked.map(entrant => [
		placed(ranked, entrant),
		...rivals.map(rival => fixed(100 * standings.of(entrant, rival).score, 0)),
	]);
	return columns([heads, ...rows], 1, wholeNames, ' ');
}

/** The results of many entrants: each one's totals, best first, and then its score against each of the others. */
export function crosstable(standings: Standings, wholeNames: boolean): string[] {
	const {ranked} = standings;
	const lines = totals(standings, wholeNames);
	for (let first = 0; first < ranked.length; first += rivalsPerBlock)
		lines.push('', ...block(standings, ranked.slice(first, first + rivalsPerBlock), wholeNames));
	return lines;
}
