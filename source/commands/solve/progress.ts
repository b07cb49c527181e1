import type {Effort} from '../../games/effort.js';
import type {Outlet} from '../host.js';

const quietMs = 1000;
const refreshMs = 200;

/** Runs a search. If it takes over a second, a terminal shows one line of progress until it ends. */
export function withProgress<Result>(
	outlet: Outlet,
	label: string,
	effort: Effort,
	run: (effort: Effort) => Result,
): Result {
	if (!outlet.isTTY) return run(effort);
	const started = performance.now();
	let due = started + quietMs;
	let phrase = 'searching';
	let shown = '';
	const show = (line: string): void => {
		outlet.write(`\r${line.padEnd(shown.length)}\r`);
		shown = line;
	};

	// The search blocks this thread, so its own polling is the only clock.
	const cancelled = (): boolean => {
		const now = performance.now();
		if (now >= due) {
			due = now + refreshMs;
			show(
				`${label}: ${phrase}, ${((now - started) / 1000).toFixed(1)} s`.slice(0, (outlet.columns || 80) - 1),
			);
		}

		return effort.cancelled();
	};

	const result = run({...effort, cancelled, report: progress => (phrase = progress)});
	if (shown !== '') show('');
	return result;
}
