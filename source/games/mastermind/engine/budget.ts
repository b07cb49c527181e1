import type {Effort} from '../../effort.js';
import {Clock} from './clock.js';

const msBetweenReports = 250;

/** The time for one question, from the moment that it was asked. */
export class Budget {
	/** What the engine is doing, for the host. */
	progress = 'Listing the codes';
	private readonly deadline: number;
	private nextReport: number;

	constructor(readonly effort: Effort) {
		const now = performance.now();
		this.deadline = now + effort.ms;
		this.nextReport = now + msBetweenReports;
	}

	/** The milliseconds that remain. */
	left(): number {
		return this.deadline - performance.now();
	}

	/** A clock that stops when only `reserve` milliseconds remain, or the question is cancelled. */
	clock(reserve: number): Clock {
		return new Clock(() => {
			const now = performance.now();
			if (now >= this.nextReport) {
				this.nextReport = now + msBetweenReports;
				this.effort.report?.(this.progress);
			}

			return now >= this.deadline - reserve || this.effort.cancelled();
		});
	}

	/** A clock for work that there is no answer without. Only cancelling stops it. */
	overtime(): Clock {
		return this.clock(-Infinity);
	}
}
