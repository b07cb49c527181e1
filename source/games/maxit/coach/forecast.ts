// An evaluation's line as the numbers that it takes, for the coach to read.
import {message, square as squarePart, type Message} from '../../../common/message.js';
import type {Evaluation} from '../../../search/engine.js';
import {parseSquare} from '../notation.js';
import {legalSquares, take, type Position} from '../position.js';

/** One move of a line, with the position after it. */
export type Taking = {
	readonly name: string;
	readonly square: number;
	readonly number: number;
	readonly after: Position;
};

/** The play expected from a move on. The mover's takings are at the even indexes. */
export type Forecast = {
	readonly takings: readonly [Taking, ...Taking[]];
	/** Whether the game is over after the last of them. */
	readonly ends: boolean;
};

/** Plays an evaluation's line out. */
export function forecastOf(position: Position, {line}: Evaluation): Forecast {
	let after = position;
	const [first, ...rest] = line.map((name): Taking => {
		const square = parseSquare(position.size, name);
		after = take(after, square);
		return {name, square, number: position.cells[square]!, after};
	});
	return {takings: [first!, ...rest], ends: legalSquares(after).length === 0};
}

/** Whether the game is over after exactly this many moves. */
export function endsAfter({takings, ends}: Forecast, moves: number): boolean {
	return ends && takings.length === moves;
}

/** What the mover gains on the other side in the first moves of a forecast, or in all of them. */
export function gainOf({takings}: Forecast, moves = Infinity): number {
	return takings.slice(0, moves).reduce((sum, {number}, index) => sum + (index % 2 ? -number : number), 0);
}

/** The largest number that the mover can take, or minus infinity once the game is over. */
export function largestOpen(position: Position): number {
	return Math.max(...legalSquares(position).map(square => position.cells[square]!));
}

/** For each legal square, its number and the largest that it opens. */
export function trades(position: Position): Array<{takes: number; opens: number}> {
	return legalSquares(position).map(square => ({
		takes: position.cells[square]!,
		opens: largestOpen(take(position, square)),
	}));
}

/** The names of a square's row and column: `row b`, `column 3`. */
export function linesThrough({name}: Pick<Taking, 'name'>): string[] {
	return [`row ${name.charAt(0)}`, `column ${name.slice(1)}`];
}

/** A taking in words: `29 at c1`. */
export function spot({number, name}: Taking): Message {
	return message`${number} at ${squarePart(name)}`;
}

/** A margin in words: `4 ahead`. */
export function finish(margin: number): string {
	return margin === 0 ? 'even' : `${Math.abs(margin)} ${margin > 0 ? 'ahead' : 'behind'}`;
}
