// A position of Maxit with few numbers left is solved here, on the caller's thread. The engine would take longer to
// be reached and to set up its tables than this takes to finish.
import {squareName} from '../games/maxit/notation.js';
import {legalSquares, nextReach, reaches, type Position} from '../games/maxit/position.js';
import type {Evaluation} from '../search/engine.js';

/** The most numbers in an ending. Solving so many takes a few milliseconds at worst. */
const mostNumbers = 14;

/** The lowest bit of a mask, by its index. */
function lowestBit(mask: number): number {
	return 31 - Math.clz32(mask & -mask);
}

/** Minimax with a table. The numbers go by their index, and a set of them is a bit mask. */
class Ending {
	readonly #squares: readonly number[];
	readonly #names: readonly string[];
	readonly #numbers: readonly number[];
	/** For the root's mover, and for the other player: the numbers in reach from each number. */
	readonly #inReach: readonly [number[], number[]];
	/** By the numbers left and the last one taken: the best reply's index plus one, or 0 if it is not known yet. */
	readonly #replies: Int8Array;
	readonly #values: Int16Array;

	constructor({size, cells, reach}: Position, squares: readonly number[]) {
		function masksFor(lines: Position['reach']): number[] {
			return squares.map(from =>
				squares.reduce((mask, to, index) => (reaches(size, lines, from, to) ? mask | (1 << index) : mask), 0),
			);
		}

		this.#squares = squares;
		this.#names = squares.map(square => squareName(size, square));
		this.#numbers = squares.map(square => cells[square]!);
		this.#inReach = [masksFor(reach), masksFor(nextReach[reach])];
		this.#replies = new Int8Array(squares.length << squares.length);
		this.#values = new Int16Array(this.#replies.length);
	}

	/** What the mover gains by taking a square, and the best play that follows. */
	evaluate(square: number): Evaluation {
		const count = this.#squares.length;
		let taken = this.#squares.indexOf(square);
		let left = (1 << count) - 1;
		const value = this.#numbers[taken]! - this.#search(left ^ (1 << taken), taken, 1);
		const line = [];
		while (taken >= 0) {
			line.push(this.#names[taken]!);
			left ^= 1 << taken;
			taken = this.#replies[left * count + taken]! - 1;
		}

		return {move: line[0]!, value, lower: value, upper: value, exact: true, line};
	}

	/** The most that a player gains from the numbers that are left, after `last` was taken. */
	#search(left: number, last: number, player: 0 | 1): number {
		let open = left & this.#inReach[player][last]!;
		if (open === 0) return 0;
		const key = left * this.#squares.length + last;
		if (this.#replies[key] !== 0) return this.#values[key]!;
		let best = -Infinity;
		for (; open !== 0; open &= open - 1) {
			const next = lowestBit(open);
			const gain = this.#numbers[next]! - this.#search(left ^ (1 << next), next, player === 0 ? 1 : 0);
			if (gain <= best) continue;
			best = gain;
			this.#replies[key] = next + 1;
		}

		this.#values[key] = best;
		return best;
	}
}

/** Proves the value of every legal move, best first; or gives nothing if there are too many numbers left. */
export function solveEnding(position: Position): Evaluation[] | undefined {
	const squares = legalSquares({...position, current: null});
	if (squares.length > mostNumbers) return undefined;
	const ending = new Ending(position, squares);
	const evaluations = legalSquares(position).map(square => ending.evaluate(square));
	return evaluations.sort((one, another) => another.value - one.value);
}
