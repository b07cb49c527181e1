import {columnLines, squeezedTo} from '../common/charts.js';
import {message, type Message} from '../common/message.js';
import {counted, grouped} from '../common/words.js';
import type {Habits} from '../games/coach.js';
import type {Game} from '../games/game.js';
import {adviceGames, type Advice, type HabitProgress} from './advice.js';
import type {RatingRecord, Standing, Stats, Trend} from './stats.js';

/** The room for the stats. With `rows` of 0 there is no chart, as for a screen reader. */
export type ChartRoom = {
	readonly columns: number;
	readonly rows: number;
	/** Colours a row of the chart. */
	readonly paint?: (axis: string, bars: string) => string;
};

const axisWidth = 7;
const widestChart = 77;
/** From this size up, a gain is given in whole numbers. */
const wholeFrom = 3;

function rounded(gain: number): number {
	return Number(gain.toFixed(Math.abs(gain) < wholeFrom ? 1 : 0));
}

function gainInWords(gain: number, {unit}: Habits): string {
	return counted(rounded(gain), ...unit);
}

function progressInWords({earlier, later, isClear}: HabitProgress): string {
	const figures = `it would have saved ${rounded(earlier)} a game before, and ${rounded(later)} lately`;
	if (!isClear) return `No clear change yet: ${figures}.`;
	return `${later < earlier ? 'You are improving' : 'It has slipped'}: ${figures}.`;
}

function adviceLines({coach, wording}: Game, {habit, points, exact, example, progress}: Advice): Message[] {
	const habits = coach.habits!;
	const {title, method} = habits.list.find(({name}) => name === habit)!;
	const about = exact ? '' : 'about ';
	const where = `In game ${example.number} of your history, move ${example.index + 1}`;
	const gain = `${about}${gainInWords(example.gain, habits)}`;
	return [
		`${title} would have saved you ${about}${gainInWords(points, habits)} a game.`,
		method,
		message`${where}: ${wording.move(example.instead)} was ${gain} better than ${wording.move(example.played)}.`,
		...(progress ? [progressInWords(progress)] : []),
	];
}

/** Why there is no advice, for a player who has played. */
function noAdviceLines({adviceFrom: {games, graded}}: Stats): string[] {
	if (games === 0) return [];
	if (games < adviceGames.fewest)
		return [`Advice comes after ${counted(adviceGames.fewest - games, 'more game')} on your own.`];
	if (graded < adviceGames.fewest) return ['Advice comes once your latest games are graded.'];
	return [`No one habit would have saved you much in your last ${graded} games.`];
}

function ratingHeading({rating, deviation, best, history}: RatingRecord): string {
	const latest = `Rating ${rating} ± ${2 * deviation}, after ${counted(history.length, 'rated game')}.`;
	return best === null ? `${latest} Not settled yet.` : `${latest} Best ${best}.`;
}

function unpainted(axis: string, bars: string): string {
	return axis + bars;
}

function ratingLines(rating: RatingRecord, {columns, rows, paint = unpainted}: ChartRoom): string[] {
	const all = rating.history.map(one => one.rating);
	const heading = ratingHeading(rating);
	if (rows === 0 || all.length < 2) return [heading];
	const width = Math.min(columns, widestChart) - axisWidth;
	const columnsPerGame = Math.max(1, Math.min(4, Math.floor(width / all.length)));
	const values = squeezedTo(all, width).flatMap(value => Array<number>(columnsPerGame).fill(value));
	const least = Math.floor(Math.min(...values) / 50) * 50;
	const most = Math.ceil(Math.max(...values) / 50) * 50;

	function axisAt(row: number): string {
		if (row === 0) return `${most} ┤`;
		return row === rows - 1 ? `${least} ┤` : '│';
	}

	const lines = columnLines(values, rows, least, most);
	return [heading, ...lines.map((line, row) => paint(axisAt(row).padStart(axisWidth), line.trimEnd()))];
}

function resultsInWords(standings: readonly Standing[]): string {
	const total = (outcome: 'won' | 'drawn' | 'lost'): string =>
		grouped(standings.reduce((sum, standing) => sum + standing[outcome], 0));
	return `${total('won')} won, ${total('drawn')} drawn, ${total('lost')} lost`;
}

function guessesInWords({variant, mean, optimum}: Trend): string {
	const par = optimum?.exact ? `; par is ${optimum.value.toFixed(2)}` : '';
	return `With ${variant} you take ${mean.toFixed(2)} guesses on average${par}.`;
}

/** The daily's streak, and the results. */
function recordLines(game: Game, {daily, own, assisted, trends}: Stats): string[] {
	const lines = [];
	if (daily) lines.push(`Daily streak: ${counted(daily.streak, 'day')}. Best ${daily.best}.`);
	const alone = own.filter(({opponent}) => opponent !== 'human');
	if (alone.length > 0) lines.push(`On your own: ${resultsInWords(alone)}.`);
	else if (own.length + assisted.length > 0)
		lines.push('All your games so far had help, or were between two people.');
	if (game.scoring.kind === 'guesses' && trends[0]) lines.push(guessesInWords(trends[0]));
	return lines;
}

/** One game's stats as blocks of lines: the advice, the rating and the record. */
export function statsBlocks(game: Game, stats: Stats, room: ChartRoom): Message[][] {
	const {advice, rating} = stats;
	const blocks = [
		advice ? adviceLines(game, advice) : noAdviceLines(stats),
		rating ? ratingLines(rating, room) : [],
		recordLines(game, stats),
	];
	return blocks.filter(lines => lines.length > 0);
}
