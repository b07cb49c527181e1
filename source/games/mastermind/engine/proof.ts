import type {Shape} from '../code.js';
import type {Budget} from './budget.js';
import {attempt} from './clock.js';
import type {CodeList} from './codes.js';
import {Memo, memoMemory} from './memo.js';
import {Search} from './search.js';

let memory: SharedArrayBuffer | undefined;

/** Puts a question to the exact search, unless that has no hope in the time. Gives nothing if it is not proven. */
export function prove<Result>(
	shape: Shape,
	secrets: CodeList,
	budget: Budget,
	ask: (search: Search) => Result,
): Result | undefined {
	const size = secrets.codes.length;
	if (size > 30 && size * shape.colours ** shape.pegs > 30e6) return undefined;
	memory ??= memoMemory(20);
	budget.progress = 'Proving';
	const search = new Search(shape, secrets, new Memo(memory), budget.clock(budget.left() * 0.15));
	return attempt(() => ask(search));
}

/** The second thread's work. */
export function assist(task: unknown): void {
	void task;
}
