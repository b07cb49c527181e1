import type {Rank} from '../games/coach.js';
import type {Deal, Dealer, Game, Step} from '../games/game.js';
import {settle, usualThinkMs, type Choices} from '../games/options.js';
import {seeded} from '../common/random.js';
import {refuse, Refusal, within} from '../common/refusal.js';
import {expert, seated, type Occupant, type Seat, type Seats} from '../games/seats.js';
import {capitalised} from '../common/words.js';
import type {Evaluation} from '../search/engine.js';
import type {EngineClient} from './engine-client.js';
import {newId} from './identity.js';
import {isRated} from '../records/rating.js';

/** The value of a deal's best first move. */
export type Par = Pick<Evaluation, 'value' | 'exact'>;

/** What a match carries over from those before it. */
export type Series = {
	/** Two people have changed seats, so Player 2 moves first. */
	readonly reversed: boolean;
	/** After a swap of sides: the margin that the only person or Player 1 had before it. */
	readonly firstLeg?: number;
	/** The games that each of two people had won, Player 1 first. */
	readonly wins?: readonly [number, number];
};

/** Someone elsewhere, who has one seat of a game between two people. Their moves come by game codes, or `live`. */
export type Friend = {readonly name: string; readonly seat: Seat; readonly live?: boolean};

/** What every match has, however it began. */
type Played = {
	/** Tells it from every other match, and stays the same however it is played, saved or copied. */
	readonly id: string;
	readonly game: Game;
	readonly moves: readonly string[];
	/** Played with a hint, a check or an undo, or on a deal that the player had seen. */
	readonly assisted: boolean;
	/** The seat that gave up. */
	readonly resigned?: Seat;
};

/** A turn at which a habit would have played another move, and what that would have gained. */
export type Departure = {
	readonly index: number;
	readonly played: string;
	readonly instead: string;
	readonly gain: number;
};

/** What a habit would have gained in one game. */
export type HabitGain = {
	readonly gain: number;
	/** False where the gain rests on estimates. */
	readonly exact: boolean;
	/** The turn at which it gains most, if it gains at any. */
	readonly example?: Departure;
};

/** What the analysis of a match has found, and a save keeps. It can all be worked out again from the moves. */
export type Findings = {
	readonly par?: Par;
	/** The `gradingMethod` that gave the findings below. Without one, it was the first. */
	readonly method?: number;
	/** That of the only person or of Player 1, from 0 to 100. A game with no choice in it has none. */
	readonly accuracy?: number;
	/** The rank of each of those choices. */
	readonly ranks?: readonly Rank[];
	/** The indexes of a lone person's mistakes and worse that could be seen. */
	readonly mistakes?: readonly number[];
	/** What each habit would have gained a lone person, by its name. */
	readonly habits?: Readonly<Record<string, HabitGain>>;
};

/** Raise this whenever the review comes to other findings, so that saved games are graded again. */
export const gradingMethod = 2;

/** Whether every move has been graded, and not by an older method. */
export function isGraded({mistakes, method = 1}: Findings): boolean {
	return mistakes !== undefined && method >= gradingMethod;
}

/** One game as it was dealt and played. Saves, the rating and the stats all derive from this. */
export type DealtMatch = Played &
	Findings & {
		readonly kind: 'dealt';
		readonly seed: string;
		readonly deal: Deal;
		/** Played on from a game that already has its result, so it counts for nothing. */
		readonly practice: boolean;
		/** The opponent was chosen by the player's rating, and so will the next one be. */
		readonly matched?: boolean;
		readonly series?: Series;
		/** The date, if it is a daily. */
		readonly daily?: string;
		readonly friend?: Friend;
		/** The game code of the friend's game that this one answers. */
		readonly challenge?: string;
		/** Who played it, if that was a friend and not the player. Such a match is only reviewed. */
		readonly playedBy?: string;
	};

/** A game played on from a given position, as a puzzle is. It is never saved. */
export type PositionMatch = Played & {
	readonly kind: 'position';
	readonly state: unknown;
	readonly seats: Seats;
};

/** A match of either kind. */
export type Match = DealtMatch | PositionMatch;

/** A match's moves played through the rules. */
export type Replay = {readonly state: unknown; readonly view: unknown; readonly steps: readonly Step[]};

/** Deals the next match of a run, from the choice `seed` if there is one, or rejects with a `Refusal`. */
export type DealMatch = (game: Game, choices: Choices) => Promise<DealtMatch>;

/** A match with no move made. `seen` says that the player knows its deal. */
export function unplayed(game: Game, seed: string, deal: Deal, seen: boolean): DealtMatch {
	const chosen = game.options.some(({name, assists}) => assists && deal.choices[name] !== undefined);
	const assisted = chosen || (seen && game.variesDeals);
	return {kind: 'dealt', id: newId(), game, seed, deal, moves: [], assisted, practice: false};
}

/** A match from any state, between a person, who is to move, and an opponent. */
export function fromPosition(game: Game, state: unknown, opponent: Occupant = expert): PositionMatch {
	const seats = seated(opponent, game.turn(game.view(state)) === 0);
	return {kind: 'position', id: newId(), game, state, seats, moves: [], assisted: false};
}

/** A dealer that reads no file, and refuses a choice where another would replace it. */
const strictDealer = {readFile: refuse, notify: refuse};

/** Deals from a seed. Throws a `Refusal` for choices that the game can't take. */
export function dealOf(
	game: Game,
	choices: Choices,
	seed: string,
	services: Omit<Dealer, 'random'> = strictDealer,
): Deal {
	return game.deal(settle(game.options, choices), {...services, random: seeded(seed, 'deal')});
}

/** A deal made fair, if its choices ask for that. */
export async function balanced(game: Game, deal: Deal, seed: string, engine: EngineClient): Promise<Deal> {
	if (!game.needsBalance?.(deal.choices)) return deal;
	return {...deal, setup: (await engine(game, {kind: 'balance', deal, seed}, {}))!.setup};
}

/** The time for a move or a hint, in milliseconds. */
export function thinkMs(match: Match): number {
	if (match.kind === 'position') return usualThinkMs;
	return Number(match.deal.choices.think ?? usualThinkMs);
}

/** What `Game.category` gives, as people read it. */
export function categoryLabel({options}: Game, category: string): string {
	const opponents = options.find(({name}) => name === 'opponent')?.values;
	return opponents?.find(({value}) => value === category)?.label ?? capitalised(category);
}

/** What tells a match from others of its game: `5×5 · Expert`. */
export function caption(game: Game, choices: Choices, friend?: Friend): string {
	let players = categoryLabel(game, game.category(choices));
	if (choices.opponent === 'human') players = friend ? `with ${friend.name}` : 'Two players';
	return [game.wording.variant(choices), players].filter(Boolean).join(' · ');
}

/** A match's caption, and whether it is rated, in a game where it could be. */
export function ratedCaption(match: Match): string {
	if (match.kind === 'position') return 'From a position';
	const {game, deal} = match;
	const parts = [
		match.daily && `Daily ${match.daily}`,
		caption(game, deal.choices, match.friend),
		match.playedBy ? `played by ${match.playedBy}` : isRated(match, deal.choices) && 'rated',
		match.series?.firstLeg !== undefined && 'second leg',
	];
	return parts.filter(Boolean).join(' · ');
}

/** Plays one more move, as typed. Throws a `Refusal` if it is not legal. */
export function advance(game: Game, {state, view, steps}: Replay, text: string): Replay {
	const seat = game.turn(view);
	if (seat === undefined) throw new Refusal('The game is over.');
	const move = game.read(view, text);
	const next = game.play(state, move);
	const after = game.view(next);
	return {state: next, view: after, steps: [...steps, {before: view, move, after, seat}]};
}

/** Plays a match's moves from its deal. Throws a `Refusal` at one that is not legal. */
export function replay(match: Match): Replay {
	const {game, moves} = match;
	const state = match.kind === 'dealt' ? game.start(match.deal.setup) : match.state;
	return moves.reduce<Replay>(
		(played, move, index) => within(`move ${index + 1}`, () => advance(game, played, move)),
		{state, view: game.view(state), steps: []},
	);
}

/** Whether a game by turns can't go on until the friend's next code comes. */
export function awaitsCode(match: DealtMatch): boolean {
	const {game, friend} = match;
	return friend !== undefined && !friend.live && game.turn(replay(match).view) === friend.seat;
}

/** A match after one more move, as typed. Throws a `Refusal` if it is not legal. */
export function afterMove(match: DealtMatch, text: string): DealtMatch {
	const {steps} = advance(match.game, replay(match), text);
	return {...match, moves: steps.map(({move}) => move)};
}
