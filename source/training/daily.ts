import {isBad, isError} from '../analysis/grades.js';
import type {Rank} from '../games/coach.js';
import type {Game} from '../games/game.js';
import {Refusal} from '../common/refusal.js';
import {forSeat0} from '../games/seats.js';
import {counted, quoted, signed} from '../common/words.js';
import {resultInWords} from '../records/history.js';
import {dailyId} from '../match/identity.js';
import {isGraded, replay, type DealMatch, type DealtMatch, type Findings} from '../match/match.js';
import {ownSeat} from '../match/players.js';
import {resultOf} from '../match/result.js';
import type {Saves, Summary} from '../records/summary.js';

/** How far the first try at a daily has got. */
export type DailyState =
	| {readonly kind: 'unplayed'}
	| {readonly kind: 'unfinished'; readonly match: DealtMatch}
	| {readonly kind: 'finished'; readonly match: DealtMatch};

const dayMs = 86_400_000;
/** A daily counts this many days either side of its date, since a friend's date or a traveller's may be a day off. */
const graceDays = 1;

// Dates are counted as days of UTC, where every day is as long as every other.
const dayOf = (date: string): number => Date.parse(`${date}T00:00Z`) / dayMs;
const dateOf = (day: number): string => new Date(day * dayMs).toISOString().slice(0, 10);

function localDate(time: number): string {
	const local = new Date(time);
	return dateOf(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()) / dayMs);
}

/** The date where the player is, as `YYYY-MM-DD`. */
export function today(): string {
	return localDate(Date.now());
}

/** The date that some text spells, or a `Refusal`. */
export function parseDate(text: string): string {
	const date = text.trim();
	if (/^\d{4}-\d\d-\d\d$/.test(date) && Number.isFinite(dayOf(date)) && dateOf(dayOf(date)) === date)
		return date;
	throw new Refusal(`${quoted(text)} is not a date; write it as YYYY-MM-DD, such as ${today()}.`);
}

/** The try that counts at a game's daily for a date, finished or not. */
export function firstTry<One extends Summary>(
	entries: readonly One[],
	game: Game,
	date: string,
): One | undefined {
	return entries.find(one => one.game === game && one.daily === date && !one.practice);
}

/** Whether a finished daily missed its date by too much to count toward the streak. */
function isLate({daily, finishedOn, time}: Summary): boolean {
	// Saves of version 2 have only the time, so theirs is the date in the player's present time zone.
	const finished = finishedOn ?? localDate(time);
	return dayOf(finished) - dayOf(daily!) > graceDays;
}

/** For each day whose first try was finished in time: whether it was played out, and not resigned. */
function finishedDays(entries: readonly Summary[], game: Game): Map<number, boolean> {
	const tries = entries.filter(one => one.game === game && one.daily && one.result && !one.practice);
	const inTime = tries.filter(one => !isLate(one));
	return new Map(inTime.map(({daily, resigned}) => [dayOf(daily!), resigned === undefined]));
}

function runEndingOn(last: number, days: ReadonlyMap<number, boolean>): number {
	let length = 0;
	while (days.get(last - length)) length++;
	return length;
}

/** The days in a row, up to now, on which a game's daily was played to its end at the first try. */
export function streakOf(entries: readonly Summary[], game: Game): number {
	const days = finishedDays(entries, game);
	const now = dayOf(today());
	let last = now;
	while (days.has(last + 1)) last++;
	const latestRun = runEndingOn(last, days);
	if (days.has(now)) return latestRun;
	// Today's is still to play, so yesterday's run stands, even if tomorrow's was played early.
	return Math.max(runEndingOn(now - 1, days), latestRun);
}

/** The longest that the streak has been. */
export function bestStreakOf(entries: readonly Summary[], game: Game): number {
	const days = finishedDays(entries, game);
	const lastDays = [...days.keys()].filter(day => !days.get(day + 1));
	return Math.max(0, ...lastDays.map(day => runEndingOn(day, days)));
}

/** How a player stands with a game's daily, in a few words. */
export function dailyStanding(entries: readonly Summary[], game: Game, date: string): string {
	const tried = firstTry(entries, game, date);
	const outcome = tried ? resultInWords(tried) : 'Not played yet';
	if (tried?.result && isLate(tried)) return `${outcome} · too late for the streak`;
	const streak = streakOf(entries, game);
	return streak > 0 ? `${outcome} · streak of ${counted(streak, 'day')}` : outcome;
}

function refuseIfNotOut(date: string): void {
	const latest = dayOf(today()) + graceDays;
	if (dayOf(date) > latest)
		throw new Refusal(`The daily of ${date} is not out yet; the latest is tomorrow's, ${dateOf(latest)}.`);
}

/** How far the first try at a game's daily has got. Rejects with a `Refusal` for a date after tomorrow. */
export async function dailyState<One extends Summary>(
	game: Game,
	date: string,
	saves: Saves<One>,
): Promise<DailyState> {
	refuseIfNotOut(date);
	const tried = firstTry(await saves.entries(), game, date);
	const match = tried && saves.open(tried);
	if (!match) return {kind: 'unplayed'};
	if (!tried.result) return {kind: 'unfinished', match};
	return {kind: 'finished', match};
}

async function dealDaily(game: Game, date: string, deal: DealMatch): Promise<DealtMatch> {
	const match = await deal(game, {...game.daily!.choices, seed: `daily-${date}`});
	return {...match, daily: date};
}

function asPractice(match: DealtMatch): DealtMatch {
	return {...match, assisted: true, practice: true};
}

/** A game's daily, to be played for nothing. Rejects with a `Refusal` for a date after tomorrow. */
export async function practiceDaily(game: Game, date: string, deal: DealMatch): Promise<DealtMatch> {
	refuseIfNotOut(date);
	return asPractice(await dealDaily(game, date, deal));
}

/**
 * A game's daily for a date: the first try, new or where it was left; or practice, if that is finished or the date is
 * long past. Rejects with a `Refusal` for a date after tomorrow.
 */
export async function dailyMatch<One extends Summary>(
	game: Game,
	date: string,
	saves: Saves<One>,
	deal: DealMatch,
): Promise<DealtMatch> {
	const tooOld = dayOf(today()) - dayOf(date) > graceDays;
	const state = await dailyState(game, date, saves);
	if (state.kind === 'unfinished') return state.match;
	const match = await dealDaily(game, date, deal);
	// The dealer marks a deal that the player has seen before as assisted.
	if (state.kind === 'finished' || tooOld || match.assisted) return asPractice(match);
	return {...match, id: dailyId(game.id, date)};
}

/** A choice as a square of the daily's picture. The three differ in shape as well as colour. */
function squareOf(rank: Rank): string {
	if (isBad({rank})) return '🔻';
	return isError({rank}) ? '🟡' : '🟩';
}

/** A finished daily as a few lines for a friend, which spoil nothing. */
export function shareLines(match: DealtMatch, streak: number, pictures: boolean): string[] {
	const {game, par, assisted, practice} = match;
	// A few good moves and a resignation are nothing to boast of.
	const {ranks, accuracy}: Findings = match.resigned === undefined && isGraded(match) ? match : {};
	const {view} = replay(match);
	const seat = ownSeat(match);
	const isForPoints = game.scoring.kind === 'points';
	const facts = [resultInWords({...match, seat, result: resultOf(match, view)})];
	if (isForPoints && par) facts.push(`par ${signed(forSeat0(seat, par.value))}`);
	if (isForPoints && accuracy !== undefined) facts.push(`accuracy ${accuracy}%`);
	if (practice) facts.push('for practice');
	else if (assisted) facts.push('assisted');

	const picture = game.daily!.picture?.(view) ?? (ranks ? [ranks.map(squareOf).join('')] : []);
	return [
		`${game.title} daily ${match.daily}`,
		facts.join(', '),
		...(pictures ? picture : []),
		...(practice || streak === 0 ? [] : [`Streak: ${counted(streak, 'day')}`]),
	];
}
