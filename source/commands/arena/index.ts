import {gameLine} from '../../arena/record.js';
import {gameCount, playContest} from '../../arena/schedule.js';
import {LogFolder} from '../../bots/log.js';
import {refuse} from '../../common/refusal.js';
import {counted, grouped} from '../../common/words.js';
import {dieOf} from '../../terminal/job.js';
import type {Arguments} from '../arguments.js';
import {print, printPaced, type Runtime, type Installation} from '../runtime.js';
import {Progress} from '../progress.js';
import {announcer} from './announcer.js';
import {contestOf, type ArenaContest} from './contest.js';
import {slotEngines} from './engines.js';
import {Report} from './report.js';
import {arenaRequest, mostGames, type ArenaRequest} from './request.js';

/** Where a run's words go. */
type Output = {
	readonly runtime: Runtime;
	readonly progress: Progress;
	readonly log: LogFolder | undefined;
	/** Prints a notice, unless it has been printed before. */
	readonly notify: (notice: string) => void;
};

const tickMs = 250;

function outputOf({given}: ArenaRequest, runtime: Runtime): Output {
	const progress = new Progress(runtime.stderr);
	const said = new Set<string>();
	function notify(notice: string): void {
		if (said.has(notice)) return;
		said.add(notice);
		progress.clear();
		print(runtime.stderr, [notice]);
	}

	const log = given.log === undefined ? undefined : new LogFolder(given.log, notify);
	return {runtime, progress, log, notify};
}

/** Plays until the report is complete, and passes on each game as it ends. */
async function playInto(
	report: Report,
	{given}: ArenaRequest,
	contest: ArenaContest,
	{runtime, progress, log, notify}: Output,
	stop: AbortSignal,
): Promise<void> {
	const logGame = log?.file('games.jsonl');
	const announce = announcer(notify);
	const total = gameCount(contest);
	let played = 0;
	function tick(): void {
		const isOpenEnded = contest.games === mostGames;
		progress.tick(isOpenEnded ? counted(played, 'game') : `${grouped(played)} of ${counted(total, 'game')}`);
	}

	const ticker = setInterval(tick, tickMs);
	try {
		for await (const result of playContest(contest, stop)) {
			if (result.seats[0] !== contest.reference) played++;
			if (report.add(result)) {
				announce(result);
				logGame?.(gameLine(contest.game, result));
				if (given.json === 'yes') {
					if (runtime.stdout.isTTY) progress.clear();
					await printPaced(runtime.stdout, [gameLine(contest.game, result)]);
				}
			}

			if (report.isComplete) break;
			tick();
		}
	} finally {
		clearInterval(ticker);
		progress.clear();
	}
}

/** Plays a contest and prints its results. Ctrl-C ends it early, and a second one ends the program at once. */
async function runContest(request: ArenaRequest, contest: ArenaContest, output: Output): Promise<void> {
	const {runtime, log, notify} = output;
	const json = request.given.json === 'yes';
	if (json && request.given.seed === undefined) notify(`The seed is ${contest.seed}.`);
	const report = new Report(request, contest);
	const logTable = log?.file('table.txt');

	const stop = new AbortController();
	const onInterrupt = (): void => stop.abort();
	process.once('SIGINT', onInterrupt);
	try {
		await playInto(report, request, contest, output, stop.signal);
	} finally {
		process.off('SIGINT', onInterrupt);
	}

	const wasStopped = stop.signal.aborted;
	// A script that ran this must see that it was interrupted, but only once all the output is through.
	if (wasStopped) runtime.on('exit', () => dieOf(process, 'SIGINT'));
	const lines = report.lines(wasStopped);
	logTable?.(lines.join('\n'));
	if (json) print(runtime.stderr, wasStopped ? lines : report.conclusion());
	else if (report.isVoid && !wasStopped) refuse('No entrant made a legal move, so there is no result.');
	else print(runtime.stdout, lines);
}

/** Runs `maxit arena`. */
export async function arena(parsed: Arguments, runtime: Runtime, {workerEntry}: Installation): Promise<void> {
	const request = arenaRequest(parsed);
	const output = outputOf(request, runtime);
	const {log, notify} = output;
	const {engines, close} = slotEngines(request.concurrency, workerEntry, notify);
	try {
		await runContest(request, await contestOf(request, {engines, log, notify}), output);
	} finally {
		close();
		log?.close();
	}
}
