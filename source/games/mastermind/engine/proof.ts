import {untilOver} from '../../../search/deadline.js';
import type {Search} from '../../../search/engine.js';
import {Team, type HelperTask} from '../../../search/parallel.js';
import type {Shape} from '../code.js';
import type {CodeList} from './codes.js';
import {forecast} from './forecast.js';
import {Memo, memoMemory} from './memo.js';
import {BranchAndBound} from './search.js';

/** A node is about the work of scoring one guess against one code. */
export const nodesPerMs = 200_000;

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

/** What a helper needs to join a search. */
type Work = {shape: Shape; secrets: CodeList; memo: SharedArrayBuffer};

/** Kept from one question to the next, since a game's later sets are parts of its earlier ones. */
let keptMemo: SharedArrayBuffer | undefined;

/** Puts a question to the exact search. Gives nothing if that runs out of time, or has no hope from the start. */
export function prove<Result>(
	shape: Shape,
	secrets: CodeList,
	{deadline, helpers}: Pick<Search, 'deadline' | 'helpers'>,
	ask: (search: BranchAndBound) => Result,
): Result | undefined {
	const {megabytes, ms} = forecast(shape, secrets);
	const hopeless = megabytes > largestTableMegabytes || ms > deadline.left();
	if (hopeless && secrets.codes.length > alwaysTried) return undefined;

	keptMemo = memoMemory(ms * setsPerForecastMs, keptMemo);
	const work: Work = {shape, secrets, memo: keptMemo};
	const team = new Team();
	if (ms > msBeforeRecruiting && megabytes <= largestDoubledMegabytes) team.startHelpers(helpers, work, 1);
	team.announce();
	const early = deadline.reserving(deadline.left() * keptForHeuristic);
	const result = untilOver(() => ask(new BranchAndBound(shape, secrets, new Memo(work.memo), team, early)));
	team.dismiss();
	return result;
}

/** Joins the search that started this helper, until that ends. */
export function runHelper(task: HelperTask): void {
	const {shape, secrets, memo} = task.work as Work;
	const team = new Team(task);
	team.follow(nodesPerMs, deadline =>
		new BranchAndBound(shape, secrets, new Memo(memo), team, deadline).cost(),
	);
}
