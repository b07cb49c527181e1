import {Breakers} from '../../arena/breakers.js';
import {isSolo} from '../../arena/deals.js';
import {pairTable} from '../../arena/pair-table.js';
import {gameRecord} from '../../arena/play.js';
import {gameCount, playContest, type Contest, type Result} from '../../arena/schedule.js';
import {Standings} from '../../arena/standings.js';
import {Refusal} from '../../common/refusal.js';
import {counted, grouped, printable} from '../../common/words.js';
import {helperPool} from '../../threads/helper-pool.js';
import {workerStarter} from '../../threads/start-worker.js';
import type {Arguments} from '../arguments.js';
import {print, printPaced, type Host, type Installation, type Outlet} from '../host.js';
import {Progress} from '../progress.js';
import {contestOf} from './contest.js';
import {arenaRequest} from './request.js';

/** Takes each game as it ends, and then gives the lines to end with. */
type Report = {add(result: Result): void | Promise<void>; lines(): string[]};

/** An illegal move reads differently in each position, so leaving out repeats would not be enough. */
const mostReasons = 5;
const tickMs = 250;

function heading({game, choices, games, seed}: Contest): string {
	return [
		`${game.title} ${game.wording.variant(choices)}`.trim(),
		...(game.needsBalance?.(choices) ? ['fair deals'] : []),
		isSolo(game) ? counted(games, 'code') : `${counted(games, 'game')} a pair`,
		`seed ${printable(seed)}`,
	].join(', ');
}

function breakersReport(contest: Contest): Report {
	const breakers = new Breakers(contest);
	return {add: result => breakers.add(result), lines: () => [heading(contest), '', ...breakers.lines()]};
}

function pairsReport(contest: Contest): Report {
	const standings = new Standings(contest.game, contest.entrants);
	let hasMoves = false;
	return {
		add(result) {
			standings.add(result);
			if (result.moves.length > 0) hasMoves = true;
		},
		lines() {
			// Bots that all fail would each win the games in which they were to move second.
			if (!hasMoves) throw new Refusal('No entrant made a legal move, so there is no result.');
			return [heading(contest), '', ...pairTable(standings)];
		},
	};
}

function tableReport(contest: Contest): Report {
	return isSolo(contest.game) ? breakersReport(contest) : pairsReport(contest);
}

function jsonReport({game}: Contest, stdout: Outlet, progress: Progress): Report {
	return {
		async add(result) {
			if (stdout.isTTY) progress.clear();
			await printPaced(stdout, [JSON.stringify(gameRecord(game, result))]);
		},
		lines: () => [],
	};
}

/** Tells of each entrant's first few reasons for a forfeit. */
function announcer({entrants}: Contest, notify: (line: string) => void): (result: Result) => void {
	const reasons = new Map(entrants.map(one => [one, new Set<string>()]));
	return ({forfeit, seats}) => {
		if (!forfeit) return;
		const given = reasons.get(seats[forfeit.seat]!)!;
		if (given.size <= mostReasons) given.add(forfeit.reason);
		notify(
			given.size <= mostReasons ? forfeit.reason : 'More forfeits are not shown; --json has every reason.',
		);
	};
}

/** Runs `maxit arena`. Levels search on this thread, and no signal has a handler, so Ctrl-C ends it at once. */
export async function arena(
	parsed: Arguments,
	{stdout, stderr}: Host,
	{workerEntry}: Installation,
): Promise<void> {
	const request = arenaRequest(parsed);
	const progress = new Progress(stderr);
	const said = new Set<string>();
	const notify = (line: string): void => {
		if (said.has(line)) return;
		said.add(line);
		progress.clear();
		print(stderr, [line]);
	};

	let phrase = '';
	const tick = (): void => progress.tick(phrase);
	const contest = await contestOf(request, {pool: helperPool(workerStarter(workerEntry)), notify, tick});
	const json = request.given.json === 'yes';
	const report = json ? jsonReport(contest, stdout, progress) : tableReport(contest);
	if (json && request.given.seed === undefined) notify(`The seed is ${contest.seed}.`);

	const announce = announcer(contest, notify);
	const total = grouped(gameCount(contest));
	let played = 0;
	phrase = `0 of ${total} games`;
	// A slow bot's game is long, and has no search to tick.
	const ticker = setInterval(tick, tickMs);
	try {
		for await (const result of playContest(contest)) {
			announce(result);
			await report.add(result);
			played++;
			phrase = `${grouped(played)} of ${total} games`;
			tick();
		}
	} finally {
		clearInterval(ticker);
	}

	progress.clear();
	print(stdout, report.lines());
}
