import {forSeat0} from '../games/seats.js';
import {capitalised, signed} from '../common/words.js';
import {caption, isGraded} from '../match/match.js';
import {countsAsRated, isRated, ratingsOf, type Rating} from './rating.js';
import {isKeeper, parOf, type Summary} from './summary.js';

/** A line of the history. `number` is what `maxit review` or `maxit continue` takes to open it. */
export type HistoryItem<One extends Summary = Summary> = {
	readonly entry: One;
	readonly number: number;
	readonly rating: Rating | undefined;
};

/** The words of a line of the history. Those that are not known are empty. */
export type HistoryCells = Readonly<
	Record<'when' | 'game' | 'result' | 'par' | 'accuracy' | 'rating', string>
>;

/** Every game that has not been deleted, newest first as the entries are. */
export function historyOf<One extends Summary>(entries: readonly One[]): Array<HistoryItem<One>> {
	const games = new Set(entries.map(({game}) => game));
	const ratings = new Map([...games].map(game => [game, ratingsOf(entries, game)]));
	const counts = {finished: 0, unfinished: 0};
	return entries
		.filter(({deleted}) => !deleted)
		.map(entry => {
			const list = entry.result ? 'finished' : 'unfinished';
			counts[list]++;
			return {entry, number: counts[list], rating: ratings.get(entry.game)!.get(entry)};
		});
}

type ResultFields = Pick<Summary, 'game' | 'result' | 'resigned' | 'seat' | 'friend'>;

/** How a game stands for the only person, or for Player 1. */
export function outcomeOf({result, seat}: ResultFields): 'won' | 'lost' | 'drawn' | 'unfinished' {
	if (!result) return 'unfinished';
	if (result.winner === null) return 'drawn';
	return result.winner === seat ? 'won' : 'lost';
}

/** A result in two or three words. */
export function resultInWords(entry: ResultFields): string {
	const {result, resigned, seat} = entry;
	if (resigned === seat) return 'Resigned';
	// The player who set a code has lost nothing when it is broken.
	if (result?.tally !== undefined && isKeeper(entry)) return `Broken in ${result.tally}`;
	const word = capitalised(outcomeOf(entry));
	if (result?.margin) return `${word} by ${Math.abs(result.margin)}`;
	return result?.tally === undefined ? word : `${word} in ${result.tally}`;
}

/** Par as the player would score it: their margin, or a mean number of guesses. */
function ownPar(entry: Summary): number | undefined {
	const {game, seat} = entry;
	const par = parOf(entry);
	if (!par) return undefined;
	if (game.scoring.kind === 'points') return forSeat0(seat, par.value);
	if (game.scoring.kind === 'guesses') return Number((-par.value).toFixed(2));
	return undefined;
}

function parInWords(entry: Summary): string {
	const par = ownPar(entry);
	// A game that was given up has no score to set beside it.
	if (par === undefined || entry.resigned !== undefined) return '';
	const figure = entry.game.scoring.kind === 'points' ? signed(par) : String(par);
	return parOf(entry)!.exact ? figure : `~${figure}`;
}

/** A game's accuracy, unless it is of an older method, whose figure meant something else. */
function accuracyIn(entry: Summary): number | undefined {
	return isGraded(entry) ? entry.accuracy : undefined;
}

/** The rating after a game, or what kept the game out of the record. */
function ratingInWords({entry, rating}: HistoryItem): string {
	if (rating) return `${rating.rating} (${signed(rating.change)})`;
	if (entry.practice) return 'practice';
	return entry.assisted ? 'assisted' : '';
}

function localTime(time: number): string {
	const date = new Date(time);
	return new Date(time - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16).replace('T', ' ');
}

/** A line of the history in words. */
export function historyCells(item: HistoryItem): HistoryCells {
	const {entry} = item;
	const {game, choices, time} = entry;
	const accuracy = accuracyIn(entry);
	const title = [game.title, entry.daily && 'daily', entry.challenger && `from ${entry.challenger}`];
	return {
		when: time === 0 ? '' : localTime(time),
		game: `${title.filter(Boolean).join(' ')} · ${caption(game, choices, entry.friend)}`,
		result: resultInWords(entry),
		par: parInWords(entry),
		accuracy: accuracy === undefined ? '' : `${accuracy}%`,
		rating: ratingInWords(item),
	};
}

/** What the line of a game adds if it was won because the other side gave up. */
function causeOfWin({resigned, seat, choices}: Summary): string {
	if (resigned === undefined || resigned === seat) return '';
	return Object.values(choices).includes('bot') ? ' by forfeit' : ' by resignation';
}

/** A line of the history as a sentence. */
export function historyLine(item: HistoryItem): string {
	const {when, game, result, par, accuracy, rating} = historyCells(item);
	const facts = [
		result + causeOfWin(item.entry),
		par && `par ${par}`,
		accuracy && `accuracy ${accuracy}`,
		item.rating ? `rating ${rating}` : rating,
	];
	return `${when}  ${game}: ${facts.filter(Boolean).join(', ')}`.trimStart();
}

/** A line of the history for scripts. What is not known is null. */
export function historyJson({entry, number, rating}: HistoryItem): object {
	const {game, choices, time, result, seat, seed, assisted, practice, length} = entry;
	return {
		number,
		time: time === 0 ? null : new Date(time).toISOString(),
		game: game.id,
		variant: game.wording.variant(choices),
		opponent: game.category(choices),
		friend: entry.friend?.name ?? null,
		challenger: entry.challenger ?? null,
		result: outcomeOf(entry),
		resigned: entry.resigned !== undefined,
		margin: result?.margin === undefined ? null : forSeat0(seat, result.margin),
		guesses: result?.tally ?? null,
		par: ownPar(entry) ?? null,
		accuracy: accuracyIn(entry) ?? null,
		rated: isRated(entry, choices),
		rating: rating?.rating ?? null,
		assisted,
		practice,
		daily: entry.daily ?? null,
		moves: length,
		// An unfinished game's seed would give its code away.
		seed: result ? seed : null,
	};
}

/** Text as a search compares it. Nobody types the × of `5×5`. */
function searchable(text: string): string {
	return text.toLowerCase().replaceAll('×', 'x');
}

// A search is run again at each letter.
const searchTexts = new WeakMap<HistoryItem, string>();

function searchTextOf(item: HistoryItem): string {
	const seed = item.entry.result ? item.entry.seed : '';
	return searchTexts.getOrInsertComputed(item, () => searchable(`${historyLine(item)} ${seed}`));
}

/** The items whose line or seed has every word of a search. */
export function matching<Item extends HistoryItem>(items: readonly Item[], search: string): readonly Item[] {
	const words = searchable(search).match(/\S+/g);
	if (!words) return items;
	return items.filter(item => words.every(word => searchTextOf(item).includes(word)));
}

/** What is asked before a game is deleted. */
export function deleteQuestion(entry: Summary): string {
	if (entry.forked) return 'Delete this copy of the game? The other stays.';
	if (!countsAsRated(entry)) return 'Delete this game?';
	return entry.result
		? 'Delete this game? Your rating keeps its result.'
		: 'Delete this game? It is rated, so that is a loss.';
}
