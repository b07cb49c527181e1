/** The lines through the current square that the mover may take from. Standard rules use both. */
export type Reach = 'both' | 'row' | 'column';

/** All that decides the rest of a game. Squares are numbered row by row from 0. */
export type Position = {
	readonly size: number;
	/** The number on each square, or null once it is out of play. */
	readonly cells: ReadonlyArray<number | null>;
	/** The square that the next move must line up with, or null before a free first move. */
	readonly current: number | null;
	readonly reach: Reach;
};

/** The other player's reach. */
export const nextReach: Readonly<Record<Reach, Reach>> = {both: 'both', row: 'column', column: 'row'};

/** Whether a player with this reach can go from one square to another. */
export function reaches(size: number, reach: Reach, from: number | null, to: number): boolean {
	if (from === null) return true;
	const sameRow = Math.floor(from / size) === Math.floor(to / size);
	const sameColumn = from % size === to % size;
	if (reach === 'row') return sameRow;
	if (reach === 'column') return sameColumn;
	return sameRow || sameColumn;
}

/** The squares that the mover may take, in reading order. The game is over when there is none. */
export function legalSquares({size, cells, current, reach}: Position): number[] {
	return [...cells.keys()].filter(square => cells[square] !== null && reaches(size, reach, current, square));
}

/** How many numbers are still on the board. */
export function numbersLeft({cells}: Position): number {
	return cells.filter(cell => cell !== null).length;
}

/** The position after a legal move. */
export function take({size, cells, reach}: Position, square: number): Position {
	return {size, cells: cells.with(square, null), current: square, reach: nextReach[reach]};
}

/** The least and the most that a move can be worth, with these numbers left. */
export function valueRange(cells: Position['cells']): [least: number, most: number] {
	const points = cells.reduce<number>((sum, cell) => sum + Math.abs(cell ?? 0), 0);
	return [-points, points];
}
