/** How hard an engine may work on one question, and what its host offers it meanwhile. */
export type Effort = {
	/** The whole time for the answer, in milliseconds. */
	readonly ms: number;
	/** Polled during a search. Once it is true the engine returns at once, and its answer is dropped. */
	readonly cancelled: () => boolean;
	/** Takes a short phrase on how far the work has come. */
	readonly report?: (progress: string) => void;
	/**
	 * Starts `assist(task)` of the same game's engine on a second thread, and returns at once. The task is
	 * cloned, so it carries its results and its stop flag in shared memory. The thread may start late or never.
	 */
	readonly recruit?: (task: unknown) => void;
};
