// ABDADA inside a proof: near the root, a thread leaves for last the move that another thread is in.
import type {Team} from '../../../search/parallel.js';
import {capacity} from './ranks.js';

/** Deeper than this, a move is too quickly done to be worth dividing. */
const sharedLevels = 16;

let team: Team;
let sharedFrom = capacity;

/** Starts to divide the moves near a root of `left` numbers with the other threads of a team. */
export function share(joined: Team, left: number): void {
	team = joined;
	sharedFrom = left - sharedLevels;
}

/** Goes back to searching alone. */
export function stopSharing(): void {
	sharedFrom = capacity;
}

/** Whether the threads divide the moves of a node with this many numbers left. */
export function isShared(left: number): boolean {
	return left > sharedFrom;
}

/** Shows the other threads the move that this one is entering. */
export function enter(left: number, key: number): void {
	team.enter(left, key);
}

/** Whether another thread is in a move. */
export function isBusy(left: number, key: number): boolean {
	return team.isBusy(left, key);
}
