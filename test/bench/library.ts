// The built library against what a bot's author would write by hand.
import assert from 'node:assert/strict';
import {pathToFileURL} from 'node:url';
import {ratio, row, seed} from './measure.js';

const names = [...'abcdefghij'].map(letter => Array.from({length: 10}, (_, column) => letter + (column + 1)));

/** A move that checks nothing: it copies the board, takes the number and lists the replies. */
function byHand({board, scores}, move) {
	const [y, x] = [move.charCodeAt(0) - 97, move.charCodeAt(1) - 49];
	const next = board.map(cells => cells.slice());
	next[y][x] = null;
	const legal = [];
	for (let index = 0; index < next.length; index++) {
		if (next[y][index] !== null) legal.push(names[y][index]);
		if (next[index][x] !== null) legal.push(names[index][x]);
	}

	return {board: next, scores: [scores[1], scores[0] + board[y][x]], legal};
}

function leaves(position, depth, move) {
	if (depth === 0) return 1;
	let count = 0;
	for (const square of position.legal) count += leaves(move(position, square), depth - 1, move);
	return count;
}

/** What the mover gains, by minimax that changes the board in place. */
function minimax(board, y, x) {
	let best = -Infinity;
	for (let down = 0; down < board.length; down++) {
		for (let across = 0; across < board.length; across++) {
			const number = board[down][across];
			if (number === null || (y >= 0 && down !== y && across !== x)) continue;
			board[down][across] = null;
			best = Math.max(best, number - minimax(board, down, across));
			board[down][across] = number;
		}
	}

	return best === -Infinity ? 0 : best;
}

function plainValue({board, current}) {
	return current ? minimax(board, current.charCodeAt(0) - 97, current.slice(1) - 1) : minimax(board, -1, -1);
}

/** The least CPU time of some runs, in microseconds, and what the job gave. */
async function best(job) {
	let [least, output] = [Infinity, undefined];
	for (let run = 0; run < 5; run++) {
		const before = process.cpuUsage();
		output = await job();
		const {user, system} = process.cpuUsage(before);
		least = Math.min(least, user + system);
	}

	return {us: least, output};
}

/** `play` against a move by hand, and `analyse` of small positions against plain minimax. */
export async function library() {
	const {analyse, deal, play} = await import(pathToFileURL('dist/index.js').href);
	for (const [size, depth] of [
		[5, 6],
		[8, 5],
	]) {
		const start = await deal('maxit', {size, start: 'b2', seed});
		const [ours, theirs] = [
			await best(() => leaves(start, depth, play)),
			await best(() => leaves(start, depth, byHand)),
		];
		assert.equal(ours.output, theirs.output);
		row(
			`play, ${size}×${size}`,
			`${((1000 * ours.us) / ours.output).toFixed(0)} ns a leaf`,
			ratio(ours.us, theirs.us),
		);
	}

	for (const [size, left] of [
		[3, 9],
		[3, 7],
		[4, 8],
		[4, 10],
		[4, 12],
		[4, 4],
		[5, 12],
		[5, 15],
		[8, 12],
		[8, 16],
	]) {
		const positions = [];
		for (let index = 0; positions.length < 200; index++) {
			let position = await deal('maxit', {size, seed: `${seed} ${index}`});
			for (let taken = 0; taken < size * size - left && position.legal.length > 0; taken++)
				position = play(position, position.legal[(index + taken) % position.legal.length]);
			if (position.legal.length > 0) positions.push(position);
		}

		const some = positions.slice(0, left > 12 ? 10 : 200);
		const ours = await best(async () => {
			const values = [];
			for (const position of some) values.push((await analyse(position)).moves[0].value);
			return values;
		});
		const theirs = await best(() => some.map(plainValue));
		assert.deepEqual(ours.output, theirs.output);
		row(
			`analyse, ${size}×${size} with ${left} left`,
			`${(ours.us / some.length).toFixed(0)} µs`,
			ratio(ours.us, theirs.us),
		);
	}
}
