// A line of moves as the numbers that it takes, for the coach to read.
import {message, square as squarePart, type Message} from '../../../common/message.js';
import {parseSquare, squareName} from '../notation.js';
import {legalSquares, take, type Position} from '../position.js';
import {largestFirst} from '../rules.js';

/** One move of a line, with the position after it. */
export type Taking = {readonly name: string; readonly number: number; readonly after: Position};

/** The play expected from a move on. The mover's takings are at the even indexes. */
export type Forecast = {
	readonly takings: readonly [Taking, ...Taking[]];
	/** Whether the game is over after the last of them. */
	readonly ends: boolean;
};

/** The taking of a legal square. */
export function takingOf(position: Position, square: number): Taking {
	const name = squareName(position.size, square);
	return {name, number: position.cells[square]!, after: take(position, square)};
}

/** Plays a line out. */
export function forecastOf(position: Position, line: readonly string[]): Forecast {
	let after = position;
	const [first, ...rest] = line.map(name => {
		const taking = takingOf(after, parseSquare(position.size, name));
		after = taking.after;
		return taking;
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

/** The taking of the largest number in reach, unless the game is over. */
export function largestTaking(position: Position): Taking | undefined {
	const [square] = largestFirst(position);
	return square === undefined ? undefined : takingOf(position, square);
}

/** A taking in words: `29 at c1`. */
export function spot({number, name}: Taking): Message {
	return message`${number} at ${squarePart(name)}`;
}

/** A margin in words: `4 ahead`. */
export function finish(margin: number): string {
	return margin === 0 ? 'even' : `${Math.abs(margin)} ${margin > 0 ? 'ahead' : 'behind'}`;
}
