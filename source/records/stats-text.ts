import {barMarks, columnLines, histogramLines, squeezedTo} from '../common/charts.js';
import type {Game} from '../games/game.js';
import {counted, signed} from '../common/words.js';
import {categoryLabel} from '../match/match.js';
import {recentGames, type RatingRecord, type Standing, type Stats, type Trend} from './stats.js';

/** The room for the stats. With `rows` of 0 there are no charts, as for a screen reader. */
export type ChartRoom = {readonly columns: number; readonly rows: number};

/** Room for `Level 10 · Expert`. */
const nameWidth = 17;
const tableWidth = 50;
const axisWidth = 7;
const widestBar = 26;
const widestSparkline = 20;

/** Cells to the right of their columns, with a blank before each however long it is. */
function cells(widths: readonly number[], items: ReadonlyArray<string | number>): string {
	return items.map((item, column) => ` ${item}`.padStart(widths[column]!)).join('');
}

function bar({won, drawn, lost}: Standing, width: number): string {
	const upTo = (count: number): number => Math.round((width * count) / (won + drawn + lost));
	return barMarks.won
		.repeat(upTo(won))
		.padEnd(upTo(won + drawn), barMarks.drawn)
		.padEnd(width, barMarks.lost);
}

function standingLines(
	game: Game,
	heading: string,
	standings: readonly Standing[],
	barWidth: number,
): string[] {
	const row = (name: string, items: ReadonlyArray<string | number>, picture: string): string =>
		`${name.padEnd(nameWidth)}${cells([6, 6, 6, 8, 6], items)}  ${picture}`.trimEnd();
	const key = barWidth >= 21 ? `${barMarks.won} won ${barMarks.drawn} drawn ${barMarks.lost} lost` : '';
	return [
		row(heading, ['Won', 'Drawn', 'Lost', 'Streak', 'Best'], key),
		...standings.map(standing => {
			const {opponent, won, drawn, lost, streak, bestStreak} = standing;
			return row(
				categoryLabel(game, opponent),
				[won, drawn, lost, streak, bestStreak],
				bar(standing, barWidth),
			);
		}),
	];
}

function ratingHeading({rating, deviation, best, history}: RatingRecord): string {
	const latest = `Rating ${rating} ± ${2 * deviation}, after ${counted(history.length, 'rated game')}.`;
	return best === null ? `${latest} Not settled yet.` : `${latest} Best ${best}.`;
}

function ratingLines(rating: RatingRecord, {columns, rows}: ChartRoom): string[] {
	const all = rating.history.map(one => one.rating);
	const heading = ratingHeading(rating);
	if (rows === 0 || all.length < 2) return [heading];
	const width = Math.min(columns, tableWidth + widestBar + 1) - axisWidth;
	const columnsPerGame = Math.max(1, Math.min(4, Math.floor(width / all.length)));
	const values = squeezedTo(all, width).flatMap(value => Array<number>(columnsPerGame).fill(value));
	const least = Math.floor(Math.min(...values) / 50) * 50;
	const most = Math.ceil(Math.max(...values) / 50) * 50;

	function axisAt(row: number): string {
		if (row === 0) return `${most} ┤`;
		return row === rows - 1 ? `${least} ┤` : '│';
	}

	const lines = columnLines(values, rows, least, most);
	return [heading, ...lines.map((line, row) => (axisAt(row).padStart(axisWidth) + line).trimEnd())];
}

function trendLines(game: Game, trends: readonly Trend[], {columns, rows}: ChartRoom): string[] {
	const heading = game.scoring.kind === 'guesses' ? 'Guesses to break' : 'Margin against par';
	const variantWidth = Math.max(heading.length, ...trends.map(({variant}) => variant.length));
	const figure = (value: number): string =>
		game.scoring.kind === 'guesses' ? value.toFixed(2) : signed(Number(value.toFixed(1)));
	const heads = [
		'Games',
		'Mean',
		`Last ${recentGames}`,
		...(game.scoring.kind === 'guesses' ? ['Optimum'] : []),
	];
	const row = (name: string, items: ReadonlyArray<string | number>): string =>
		name.padEnd(variantWidth) + cells([7, 7, 9, 9], items.slice(0, heads.length));
	const width = rows === 0 ? 0 : Math.min(widestSparkline, columns - row('', heads).length - 2);
	const lines = trends.map(({variant, values, mean, recent, optimum}) => {
		const shown = squeezedTo(values, width);
		// Stopping short of the top keeps one line's bars clear of the next.
		const [least, most] = [Math.min(...shown), Math.max(...shown)];
		const sparkline =
			shown.length > 1 ? columnLines(shown, 1, least, most + (most - least) / 4).join('') : '';
		const best = optimum ? `${optimum.exact ? '' : '~'}${figure(optimum.value)}` : '';
		return `${row(variant, [values.length, figure(mean), figure(recent), best])}  ${sparkline}`.trimEnd();
	});
	return [row(heading, heads), ...lines];
}

function histogramOf({variant, values}: Trend, barWidth: number): string[] {
	const histogram = new Map<number, number>();
	for (const value of values) histogram.set(value, (histogram.get(value) ?? 0) + 1);
	return [`Guesses with ${variant}`, ...histogramLines(histogram, barWidth)];
}

/** One game's stats as blocks of lines, each with a heading. */
export function statsBlocks(game: Game, {rating, trends, own, assisted}: Stats, room: ChartRoom): string[][] {
	const barWidth = room.rows === 0 ? 0 : Math.max(0, Math.min(widestBar, room.columns - tableWidth - 1));
	return [
		rating !== null && ratingLines(rating, room),
		trends.length > 0 && trendLines(game, trends, room),
		game.scoring.kind === 'guesses' && trends.length > 0 && histogramOf(trends[0]!, barWidth),
		own.length > 0 && standingLines(game, 'On your own', own, barWidth),
		assisted.length > 0 && standingLines(game, 'Assisted', assisted, barWidth),
	].filter(block => block !== false);
}
