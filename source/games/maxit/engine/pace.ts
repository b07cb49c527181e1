import type {Effort} from '../../effort.js';

/** The part of an effort that one search gets. */
export type Stint = {
	readonly ms: number;
	/** Whether the stint has run out or the effort was cancelled. */
	readonly over: () => boolean;
	/** Takes any number of reports, and passes on a few a second. */
	readonly report: (progress: string) => void;
	readonly recruit: Effort['recruit'];
};

const msBetweenReports = 200;

/** Starts the clock on an effort. The result makes a stint that ends so many milliseconds after that start. */
export function pace(effort: Effort): (until: number) => Stint {
	const started = performance.now();
	let reported = started;
	const report = (progress: string): void => {
		if (performance.now() - reported < msBetweenReports) return;
		reported = performance.now();
		effort.report?.(progress);
	};

	return until => ({
		ms: Math.max(0, started + until - performance.now()),
		over: () => performance.now() - started >= until || effort.cancelled(),
		report,
		recruit: effort.recruit,
	});
}
