import {pick, shuffled, type Random} from '../../common/random.js';
import {legalSquares, type Position} from './position.js';

/** The 1982 game's tiles, as a number and how many bear it. */
// prettier-ignore
const classicTiles: ReadonlyArray<[number, number]> = [
	[15, 1], [10, 1], [9, 2], [8, 2], [7, 3], [6, 3], [5, 4], [4, 4], [3, 5], [2, 6], [1, 5], [0, 6],
	[-1, 5], [-2, 4], [-3, 3], [-4, 3], [-5, 2], [-6, 2], [-7, 1], [-9, 1],
];

/** The least and the most that a random board's numbers can be. */
export const dealtRange = {standard: [1, 30], classic: [-9, 15]} as const;

/** Moves the start to a square. Under classic rules the marker sits there, so the square is empty. */
export function startAt(position: Position, square: number): Position {
	const cells = position.reach === 'both' ? position.cells : position.cells.with(square, null);
	return {...position, cells, current: square};
}

/** A board from each start square that leaves a move to make. */
export function playableStarts(position: Position): Position[] {
	return position.cells
		.map((_, square) => startAt(position, square))
		.filter(start => legalSquares(start).length > 0);
}

/** A board from a random start square that leaves a move to make, if any does. */
export function randomStart(position: Position, random: Random): Position {
	const playable = playableStarts(position);
	return playable.length > 0 ? pick(playable, random) : position;
}

/** A random board under standard rules, with a free first move. */
export function standardBoard(size: number, random: Random): Position {
	return {size, cells: Array.from({length: size * size}, () => 1 + random(30)), current: null, reach: 'both'};
}

/** A random board under classic rules. `mark` puts the marker on a blank one. */
export function classicBoard(size: number, random: Random, mark: (blank: Position) => Position): Position {
	const set = classicTiles.flatMap(([tile, count]) => Array<number>(count).fill(tile));
	// One set fills 8×8; larger boards go on into a second.
	const bag = [...shuffled(set, random), ...shuffled(set, random)];
	const marked = mark({size, cells: Array<number>(size * size).fill(0), current: null, reach: 'row'});
	return {...marked, cells: marked.cells.map(cell => (cell === null ? null : bag.pop()!))};
}
