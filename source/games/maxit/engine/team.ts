import type {Position} from '../position.js';
import type {Board} from './board.js';
import {capacity} from './ranks.js';
import {runUntil} from './clock.js';
import type {Test} from './contest.js';
import type {Table} from './table.js';

// Two threads prove the same thing at once, on one table. Each shows which move it is in at every level near the
// root, and the other takes that move last. Only the leader's results count: the assistant just fills the table.

/** What the second thread needs. */
export type Task = {readonly position: Position; readonly table: Table; readonly signals: Int32Array};

// The words of `signals`: the number of the test in hand (0 before the first), its move and its target, and then
// each thread's path.
const serialWord = 0;
const rankWord = 1;
const targetWord = 2;
const pathLength = capacity + 16;
const leaderPath = pathLength;
const assistantPath = 2 * pathLength;
const dismissed = -1;
/** Deeper than this, a move is too quickly done to be worth dividing. */
const sharedLevels = 16;

let signals: Int32Array = new Int32Array(0);
let ownPath = leaderPath;
let sharedFrom = capacity;

/** Starts to divide the moves near the root with the other thread. */
export function share({ranks}: Board): void {
	sharedFrom = ranks.length - sharedLevels;
}

/** Whether the threads divide the moves of a node with this many numbers left. */
export function isShared(left: number): boolean {
	return left > sharedFrom;
}

/** Shows the other thread the move that this one is entering. */
export function enter(left: number, key: number): void {
	signals[ownPath + left] = key;
}

/** Whether the other thread is in a move. It is only a hint, so a stale answer does no harm. */
export function isBusy(left: number, key: number): boolean {
	return signals[leaderPath + assistantPath - ownPath + left] === key;
}

function signal(serial: number): void {
	Atomics.store(signals, serialWord, serial);
	Atomics.notify(signals, serialWord);
}

/** Starts a team, with this thread as its leader, and returns the task for an assistant. */
export function lead(board: Board, table: Table): Task {
	signals = new Int32Array(new SharedArrayBuffer(4 * 3 * pathLength));
	ownPath = leaderPath;
	sharedFrom = capacity;
	return {position: board.position, table, signals};
}

/** Tells the assistant, if one has come, which test the leader is starting. */
export function announce(rank: number, target: number): void {
	signals[rankWord] = rank;
	signals[targetWord] = target;
	signal(signals[serialWord]! + 1);
}

/** Sends the assistant home, and turns away one that has yet to come. */
export function dismiss(): void {
	signal(dismissed);
}

/**
 * Joins each test that the leader announces, until dismissed. A move read from one announcement with the target
 * of the next is still a sound test.
 */
export function follow(shared: Int32Array, board: Board, test: Test): void {
	signals = shared;
	ownPath = assistantPath;
	share(board);
	for (let serial = 0; ;) {
		Atomics.wait(signals, serialWord, serial);
		serial = Atomics.load(signals, serialWord);
		if (serial === dismissed) return;
		runUntil(
			() => Atomics.load(signals, serialWord) !== serial,
			() => test(signals[rankWord]!, signals[targetWord]!),
		);
	}
}
