import {legalSquares, nextReach, type Position, type Reach} from '../../source/games/maxit/position.js';
import {seeded} from '../../source/common/random.js';

const slots = 2 ** 22;
const unbounded = 1_000_000;
const timeUp = new Error('Time is up.');

/** For each square, the squares that a player with this reach can go on to, largest number first. */
function followers(position: Position, reach: Reach): Int32Array[] {
	return position.cells.map((_, current) => largestFirst({...position, current, reach}));
}

function largestFirst(position: Position): Int32Array {
	return Int32Array.from(legalSquares(position).sort((a, b) => position.cells[b]! - position.cells[a]!));
}

/**
 * The baseline that the engine is measured against: alpha-beta with a transposition table, largest number first.
 * It searches to the end of the game or, given `ms`, two moves deeper at a time until that time is up.
 */
export function textbook(position: Position, ms = Infinity): {move: number; value: number; nodes: number} {
	const deadline = performance.now() + ms;
	const numbers = Int32Array.from(position.cells, cell => cell ?? 0);
	const taken = new Uint8Array(numbers.length);
	const replies = [followers(position, nextReach[position.reach]), followers(position, position.reach)];
	const random = seeded('textbook', 'keys');
	const [takenPlace, takenCheck, currentPlace, currentCheck] = Array.from({length: 4}, () =>
		numbers.map(() => random(2 ** 32)),
	);
	// Four words an entry: the check, the depth and best move, the lower bound and the upper bound.
	const table = new Int32Array(4 * slots);
	let nodes = 0;

	/** The value of taking a square, after `ply` earlier moves, looking `depth` moves beyond it. */
	function valueOf(
		square: number,
		ply: number,
		depth: number,
		place: number,
		check: number,
		alpha: number,
		beta: number,
	): number {
		const gain = numbers[square];
		if (++nodes % 1024 === 0 && performance.now() > deadline) throw timeUp;
		if (depth === 0) return gain;
		taken[square] = 1;
		const rest = search(
			square,
			ply,
			depth,
			place ^ takenPlace[square],
			check ^ takenCheck[square],
			gain - beta,
			gain - alpha,
		);
		taken[square] = 0;
		return gain - rest;
	}

	function search(
		current: number,
		ply: number,
		depth: number,
		place: number,
		check: number,
		alpha: number,
		beta: number,
	): number {
		const slot = 4 * ((place ^ currentPlace[current]) & (slots - 1));
		const key = check ^ currentCheck[current];
		const known = table[slot] === key;
		if (known && table[slot + 1] >> 8 === depth) {
			const lower = table[slot + 2];
			const upper = table[slot + 3];
			if (lower >= beta || lower === upper) return lower;
			if (upper <= alpha) return upper;
		}

		const remembered = known ? table[slot + 1] & 255 : -1;
		const moves = replies[ply & 1][current];
		let bestMove = remembered;
		let best = known ? valueOf(remembered, ply + 1, depth - 1, place, check, alpha, beta) : -unbounded;
		for (let index = 0; index < moves.length && best < beta; index++) {
			const square = moves[index];
			if (taken[square] === 1 || square === remembered) continue;
			const value = valueOf(square, ply + 1, depth - 1, place, check, Math.max(alpha, best), beta);
			if (value > best) {
				best = value;
				bestMove = square;
			}
		}

		if (bestMove < 0) return 0;
		table[slot] = key;
		table[slot + 1] = (depth << 8) | bestMove;
		table[slot + 2] = best > alpha ? best : -unbounded;
		table[slot + 3] = best < beta ? best : unbounded;
		return best;
	}

	const firstMoves = largestFirst(position);
	const left = position.cells.filter(cell => cell !== null).length;
	let answer = {move: firstMoves[0], value: 0};
	try {
		for (let depth = ms === Infinity ? left : 1; depth <= left; depth += 2) {
			let best = {move: answer.move, value: -unbounded};
			for (const move of new Set([answer.move, ...firstMoves])) {
				const value = valueOf(move, 0, depth, 0, 0, best.value, unbounded);
				if (value > best.value) best = {move, value};
			}

			answer = best;
		}
	} catch (error) {
		if (error !== timeUp) throw error;
	}

	return {...answer, nodes};
}
