// Which habit would gain a player most, by what it would have gained in their latest games.
import {mean} from '../common/charts.js';
import type {Game} from '../games/game.js';
import {isGraded, type Departure, type HabitGain} from '../match/match.js';
import {historyOf} from './history.js';
import {isSolo, type Summary} from './summary.js';

/** How a habit's gain has gone: its mean in the earlier half of the games, and in the later. A fall is progress. */
export type HabitProgress = {
	readonly earlier: number;
	readonly later: number;
	/** Whether the change is too large to be chance. */
	readonly isClear: boolean;
};

/** The habit to take up next. */
export type Advice = {
	readonly habit: string;
	/** What it would have gained in a game, in the game's own unit. */
	readonly points: number;
	/** False where some of that is estimated. */
	readonly exact: boolean;
	/** Where it would have gained most. `number` is the game's in the history. */
	readonly example: Departure & {readonly number: number};
	/** There is none with too few games to tell. */
	readonly progress: HabitProgress | undefined;
};

/** How many of the latest games are looked at, and how many it takes to say anything. */
export const adviceGames = {most: 20, fewest: 5};

/** A simpler habit comes first if it gains this share of the best one's gain. */
const shareOfBest = 0.4;
/** How many standard errors make a change clear. */
const clearErrors = 1.5;

/** The games that advice rests on, the latest first: those that the player finished alone and with no help. */
export function adviceGamesOf<One extends Summary>(entries: readonly One[], game: Game): One[] {
	if (!game.coach.habits) return [];
	const own = entries.filter(one => one.game === game && isSolo(one) && !one.assisted);
	// A game that was given up before the player moved says nothing.
	return own.filter(({length, seat}) => length > seat).slice(0, adviceGames.most);
}

function squaredError(values: readonly number[]): number {
	const middle = mean(values);
	return mean(values.map(value => (value - middle) ** 2)) / (values.length - 1);
}

/** The progress in some gains, which come latest first. */
function progressOf(gains: readonly number[]): HabitProgress | undefined {
	const half = Math.floor(gains.length / 2);
	if (half < adviceGames.fewest) return undefined;
	const laterGains = gains.slice(0, half);
	const earlierGains = gains.slice(half);
	const earlier = mean(earlierGains);
	const later = mean(laterGains);
	const error = Math.sqrt(squaredError(earlierGains) + squaredError(laterGains));
	return {earlier, later, isClear: Math.abs(later - earlier) > clearErrors * error};
}

function gainIn({habits}: Summary, habit: string): HabitGain {
	return habits?.[habit] ?? {gain: 0, exact: true};
}

/** The simplest habit that pays, from those of the latest games that are graded. The entries come newest first. */
export function adviceOf(entries: readonly Summary[], game: Game): Advice | null {
	const games = adviceGamesOf(entries, game).filter(isGraded);
	if (games.length < adviceGames.fewest) return null;
	const {list, leastGain} = game.coach.habits!;
	const gainsOf = (habit: string): number[] => games.map(one => gainIn(one, habit).gain);
	const meanOf = (habit: string): number => mean(gainsOf(habit));
	const enough = Math.max(leastGain, shareOfBest * Math.max(...list.map(({name}) => meanOf(name))));
	// A first step stands on its fuller habit's gain as well as its own. Both must pay, since a player who already looks
	// further gains by the step only through luck.
	const chosen = list.find(({name, partOf = name}) => {
		const both = [meanOf(name), meanOf(partOf)];
		return Math.min(...both) >= leastGain && Math.max(...both) >= enough;
	});
	if (!chosen) return null;

	const habit = chosen.name;
	const exampleGain = (one: Summary): number => gainIn(one, habit).example?.gain ?? 0;
	const [clearest] = games.toSorted((one, another) => exampleGain(another) - exampleGain(one));
	const {example} = gainIn(clearest!, habit);
	if (!example) return null;
	const {number} = historyOf(entries).find(({entry}) => entry === clearest)!;
	return {
		habit,
		points: Number(meanOf(habit).toFixed(1)),
		exact: games.every(one => gainIn(one, habit).exact),
		example: {...example, number},
		progress: progressOf(gainsOf(habit)),
	};
}
