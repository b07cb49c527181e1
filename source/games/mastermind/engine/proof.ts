import type {Shape} from '../code.js';
import type {Budget} from './budget.js';
import {attempt, Clock} from './clock.js';
import type {CodeList} from './codes.js';
import {Desk, deskMemory} from './desk.js';
import {forecast} from './forecast.js';
import {Memo, memoMemory} from './memo.js';
import {Search} from './search.js';

/** So few codes often have an obvious guess, which needs no table, so they are always worth a try. */
const alwaysTried = 12;
const largestTableMegabytes = 100;
/** Each thread has a table of its own. */
const largestDoubledMegabytes = 40;
/** The share of the time that is kept for the heuristic, in case the proof is not finished. */
const keptForHeuristic = 0.15;
/** A second thread takes time to start and to warm up, and meanwhile slows this one. */
const msBeforeRecruiting = 300;
/** Room in the memo for each millisecond of the forecast, which a search may exceed many times over. */
const setsPerForecastMs = 500;

/** What the second thread needs to join a search. */
type Task = {shape: Shape; secrets: CodeList; memo: SharedArrayBuffer; desks: SharedArrayBuffer};

/** Kept from one question to the next, since a game's later sets are parts of its earlier ones. */
let keptMemo: SharedArrayBuffer | undefined;

/** A clock for the main thread, which calls `recruit` once, if the search proves long and has time to go on. */
function recruitingClock(budget: Budget, recruit: () => void): Clock {
	const {isOver} = budget.clock(budget.left() * keptForHeuristic);
	const leftWhenDue = budget.left() - msBeforeRecruiting;
	let waiting = leftWhenDue > msBeforeRecruiting;
	return new Clock(() => {
		if (waiting && budget.left() < leftWhenDue) {
			waiting = false;
			recruit();
		}

		return isOver();
	});
}

/** Puts a question to the exact search. Gives nothing if that runs out of time, or has no hope from the start. */
export function prove<Result>(
	shape: Shape,
	secrets: CodeList,
	budget: Budget,
	ask: (search: Search) => Result,
): Result | undefined {
	const {megabytes, ms} = forecast(shape, secrets);
	const hopeless = megabytes > largestTableMegabytes || ms > budget.left();
	if (hopeless && secrets.codes.length > alwaysTried) return undefined;

	budget.progress = `Proving the best play for ${secrets.codes.length} codes`;
	keptMemo = memoMemory(ms * setsPerForecastMs, keptMemo);
	const task: Task = {shape, secrets, memo: keptMemo, desks: deskMemory()};
	const desk = new Desk(task.desks, 0);
	const clock = recruitingClock(budget, () => {
		if (megabytes <= largestDoubledMegabytes) budget.effort.recruit?.(task);
	});
	const result = attempt(() => ask(new Search(shape, secrets, new Memo(task.memo), desk, clock)));
	desk.close();
	return result;
}

/** Joins the search that recruited this thread, until that ends. */
export function assist(task: unknown): void {
	const {shape, secrets, memo, desks} = task as Task;
	const desk = new Desk(desks, 1);
	attempt(() => new Search(shape, secrets, new Memo(memo), desk, new Clock(() => desk.isClosed())).cost());
}
