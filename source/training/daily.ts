import type {Game} from '../games/game.js';
import {Refusal} from '../common/refusal.js';
import {forSeat0} from '../games/seats.js';
import {counted, quoted, signed} from '../common/words.js';
import {resultInWords} from '../records/history.js';
import {replay, type DealMatch, type DealtMatch} from '../match/match.js';
import {ownSeat} from '../match/players.js';
import {resultOf} from '../match/result.js';
import type {Summary} from '../records/summary.js';

const dayMs = 86_400_000;

// Dates are counted as days of UTC, where every day is as long as every other.
const dayOf = (date: string): number => Date.parse(`${date}T00:00Z`) / dayMs;
const dateOf = (day: number): string => new Date(day * dayMs).toISOString().slice(0, 10);

/** The date where the player is, as `YYYY-MM-DD`. */
export function today(): string {
	const now = new Date();
	return dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / dayMs);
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
	return entries.findLast(one => one.game === game && one.daily === date && !one.practice);
}

/** The days in a row, up to today or yesterday, on which a game's daily was played to its end at the first try. */
export function streakOf(entries: readonly Summary[], game: Game): number {
	const ended = entries.filter(one => one.game === game && one.daily && one.result && !one.practice);
	// The oldest try comes last, and so stands.
	const playedOut = new Map(ended.map(({daily, resigned}) => [dayOf(daily!), resigned === undefined]));
	// Someone who has flown west may have played tomorrow's.
	const last = [1, 0, -1].map(step => dayOf(today()) + step).find(day => playedOut.has(day)) ?? Number.NaN;
	let streak = 0;
	while (playedOut.get(last - streak)) streak++;
	return streak;
}

/** How a player stands with a game's daily, in a few words. */
export function dailyStanding(entries: readonly Summary[], game: Game, date: string): string {
	const tried = firstTry(entries, game, date);
	const streak = streakOf(entries, game);
	return `${tried ? resultInWords(tried) : 'Not played yet'}${streak > 0 ? ` · streak of ${counted(streak, 'day')}` : ''}`;
}

/** A game's daily for a date: the first try if that is unfinished, or else a new match. Only today's first try counts. */
export async function dailyMatch<One extends Summary>(
	game: Game,
	date: string,
	saves: {entries(): Promise<readonly One[]>; open(entry: One): DealtMatch | undefined},
	deal: DealMatch,
): Promise<DealtMatch> {
	// Dealing takes a moment, in which midnight may pass.
	const current = date === today();
	const tried = firstTry(await saves.entries(), game, date);
	const resumed = tried && !tried.result ? saves.open(tried) : undefined;
	if (resumed) return resumed;
	const match = await deal(game, {...game.daily!.choices, seed: `daily-${date}`});
	const practice = match.assisted || !current;
	return {...match, daily: date, assisted: practice, practice};
}

/** A finished daily as a few lines for a friend, which spoil nothing. */
export function shareLines(match: DealtMatch, streak: number, pictures: boolean): string[] {
	const {game, par, assisted, practice} = match;
	// A few good moves and a resignation are nothing to boast of.
	const {mistakes, accuracy} =
		match.resigned === undefined ? match : {mistakes: undefined, accuracy: undefined};
	const {view, steps} = replay(match);
	const seat = ownSeat(match);
	const facts = [
		resultInWords({...match, seat, result: resultOf(match, view)}),
		game.scoring.kind === 'points' && par && `par ${signed(forSeat0(seat, par.value))}`,
		accuracy !== undefined && game.scoring.kind === 'points' && `accuracy ${accuracy}%`,
		practice ? 'for practice' : assisted && 'assisted',
	];
	const squares = steps.flatMap((step, index) =>
		step.seat === seat ? (mistakes?.includes(index) ? '🟥' : '🟩') : [],
	);
	const picture = game.daily!.picture?.(view) ?? (mistakes ? [squares.join('')] : []);
	return [
		`${game.title} daily ${match.daily}`,
		facts.filter(Boolean).join(', '),
		...(pictures ? picture : []),
		...(practice || streak === 0 ? [] : [`Streak: ${counted(streak, 'day')}`]),
	];
}
