import type {Job, Output} from '../match/engine-client.js';
import type {SearchLimits} from '../search/deadline.js';
import type {Evaluation} from '../search/engine.js';
import type {HelperTask} from '../search/parallel.js';

/** A job for the worker. The sender stops the search by setting the first element of `cancel`. */
export type JobMessage = SearchLimits & {
	id: number;
	game: string;
	job: Job;
	streaming: boolean;
	hasHelpers: boolean;
	cancel: Int32Array;
};

/** A share of another thread's search. */
export type HelpMessage = {game: string; task: HelperTask};

/** The worker's progress on the job with this id, or its output. */
export type OutputMessage = {id: number} & ({update: readonly Evaluation[]} | {output: Output | undefined});
