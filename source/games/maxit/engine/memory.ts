// What the engine keeps for as long as the deal is the same: one ranking, the table of proofs, and the roots.
import type {Position} from '../position.js';
import type {Capture} from '../rules.js';
import {filledSquares, loadBoard, rankNumbers, type Board, type Ranking} from './board.js';
import {forgetPairings} from './pairing-table.js';
import {capacity} from './ranks.js';
import {distance, newRoot, recallProofs, type Root} from './root.js';
import {TranspositionTable, useEntries} from './transposition-table.js';

/** 192 MB. */
const mostTableBits = 24;
/** More positions than a game has, so that a review forgets none. */
const mostRoots = 256;
/** Within a move and its reply of a proven position, much of a proof is in the table. */
const nearness = 2;

/** The numbers that are ranked, and what has been learnt of the positions among them. */
type RankedDeal = {
	readonly cells: Position['cells'];
	readonly turns: string;
	readonly ranking: Ranking;
	readonly roots: Root[];
	/** The work of the proofs so far. */
	nodes: number;
};

/** A loaded position, and what is known of it. */
export type Recalled = {
	readonly board: Board;
	readonly root: Root;
	readonly table: TranspositionTable;
	readonly deal: {nodes: number};
	/** Whether earlier proofs have reached this position, or were of one close by. */
	readonly isFamiliar: boolean;
};

/** A table of proofs, and the deal that they are of. */
type Memory = {readonly table: TranspositionTable; deal?: RankedDeal};

const lasting: Memory = {table: new TranspositionTable(mostTableBits)};
/** Repeatable searches have a table of their own, since a helper that is slow to stop still writes to the other. */
const unsharedTable = new TranspositionTable(mostTableBits);

/** Who moves when. A key does not say whose turn it is, so a set's size has to imply that throughout a table. */
function turnsOf({reach}: Position, left: number): string {
	if (reach === 'both') return reach;
	const leftAtRowTurn = reach === 'row' ? left : left + 1;
	return leftAtRowTurn % 2 === 0 ? 'row when even' : 'row when odd';
}

/** A position without the numbers that no chain of rows and columns leads to. */
function withinReach(position: Position): Position {
	const {size, cells, current} = position;
	if (current === null) return position;
	// The rows are lines 0 to `size - 1`, and the columns follow. A number joins its two.
	const linesOf = (square: number): number =>
		(1 << Math.floor(square / size)) | (1 << (size + (square % size)));
	const joints = filledSquares(cells).map(linesOf);
	const spread = (lines: number): number => {
		const wider = joints.reduce((all, joint) => (all & joint ? all | joint : all), lines);
		return wider === lines ? lines : spread(wider);
	};

	const reached = spread(linesOf(current));
	return {...position, cells: cells.map((cell, square) => (reached & linesOf(square) ? cell : null))};
}

/** Whether what was learnt of a deal holds for a position. */
function covers({cells, turns}: RankedDeal, position: Position, left: number): boolean {
	return (
		cells.length === position.cells.length &&
		turns === turnsOf(position, left) &&
		position.cells.every((cell, square) => cell === null || cell === cells[square])
	);
}

/** Starts afresh from a position and as many of its latest captures as a proof has room for. */
function rankDeal(position: Position, captures: readonly Capture[], left: number): RankedDeal {
	const cells = [...position.cells];
	const latest = captures.toReversed().slice(0, capacity - left);
	for (const {square, value} of latest) cells[square] ??= value;
	return {cells, turns: turnsOf(position, left), ranking: rankNumbers(cells), roots: [], nodes: 0};
}

function recallFrom(memory: Memory, given: Position, captures: readonly Capture[]): Recalled {
	const {table} = memory;
	const position = filledSquares(given.cells).length > capacity ? withinReach(given) : given;
	const left = filledSquares(position.cells).length;
	if (left > capacity) {
		// Nothing can be proven here, so what is known of the deal's later positions stays as it is.
		const board = loadBoard(position, rankNumbers(position.cells));
		return {board, root: newRoot(board), table, deal: {nodes: 0}, isFamiliar: false};
	}

	if (!memory.deal || !covers(memory.deal, position, left)) {
		table.clear();
		memory.deal = rankDeal(position, captures, left);
	}

	const {deal} = memory;
	const {ranking, roots} = deal;
	const board = loadBoard(position, ranking);
	const fresh = newRoot(board);
	const root = roots.find(other => other.current === fresh.current && distance(other, fresh) === 0) ?? fresh;
	if (root === fresh) roots.push(root);
	if (roots.length > mostRoots) roots.shift();
	useEntries(table.entries);
	recallProofs(board, root, roots);
	const isFamiliar =
		root.rootMoves.some(({lower, upper}) => lower > -Infinity || upper < Infinity) ||
		roots.some(other => other.proven.size > 0 && distance(other, root) <= nearness);
	return {board, root, table, deal, isFamiliar};
}

/** Loads a position, with all that earlier searches of its deal have proven. */
export function recall(position: Position, captures: readonly Capture[]): Recalled {
	return recallFrom(lasting, position, captures);
}

/** Loads a position as if nothing had ever been searched. What `recall` knows stays as it is. */
export function recallNothing(position: Position): Recalled {
	unsharedTable.reset();
	forgetPairings();
	return recallFrom({table: unsharedTable}, position, []);
}
