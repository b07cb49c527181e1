import {barMarks, histogramLines} from '../games/bars.js';
import type {Game} from '../games/game.js';
import {capitalised} from '../games/words.js';
import {sectionOf, type Standing} from './stats.js';
import type {Summary} from './summary.js';

const tableWidth = 48;
const widestBar = 28;

function bar({won, drawn, lost}: Standing, width: number): string {
	const upTo = (count: number): number => Math.round((width * count) / (won + drawn + lost));
	return barMarks.won
		.repeat(upTo(won))
		.padEnd(upTo(won + drawn), barMarks.drawn)
		.padEnd(width, barMarks.lost);
}

function table(heading: string, standings: readonly Standing[], barWidth: number): string[] {
	const row = (name: string, cells: ReadonlyArray<string | number>, picture: string): string =>
		`${name.padEnd(15)}${cells.map((cell, column) => ` ${cell}`.padStart(column === 3 ? 8 : 6)).join('')} ${barWidth > 0 ? ` ${picture}` : ''}`.trimEnd();
	const key = barWidth >= 21 ? `${barMarks.won} won ${barMarks.drawn} drawn ${barMarks.lost} lost` : '';
	return [
		row(heading, ['Won', 'Drawn', 'Lost', 'Streak', 'Best'], key),
		...standings.map(standing => {
			const {category, won, drawn, lost, streak, bestStreak} = standing;
			return row(capitalised(category), [won, drawn, lost, streak, bestStreak], bar(standing, barWidth));
		}),
	];
}

/** One game's stats as blocks of lines, each with a heading, that fit a width of 48 or more. Below that they have no bars. */
export function statsBlocks(played: readonly Summary[], game: Game, width: number): string[][] {
	const barWidth = Math.max(0, Math.min(widestBar, width - tableWidth - 1));
	const [own, assisted] = [sectionOf(played, game, false), sectionOf(played, game, true)];
	return [
		own.standings.length > 0 && table('On your own', own.standings, barWidth),
		own.histogram.size > 0 && [game.tally!.title, ...histogramLines(own.histogram, barWidth)],
		assisted.standings.length > 0 && table('Assisted', assisted.standings, barWidth),
	].filter(block => block !== false);
}
