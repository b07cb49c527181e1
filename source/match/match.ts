import type {Deal, Dealer, Game, Step} from '../games/game.js';
import {settle, usualThinkMs, type Choices} from '../games/options.js';
import {seeded} from '../games/random.js';
import {Refusal, within} from '../games/refusal.js';
import {capitalised} from '../games/words.js';

/** One game as it was dealt and played. Undo, saves, the review and the stats all derive from this. */
export type Match = {
	/** Tells it from the other matches of this run, and stays the same as it is played. */
	readonly id: number;
	readonly game: Game;
	readonly seed: string;
	readonly deal: Deal;
	readonly moves: readonly string[];
	/** Played with a hint, a check or an undo, or on a deal that the player had seen. */
	readonly assisted: boolean;
	/** Played on from a game that already has its result, so it counts for nothing. */
	readonly practice: boolean;
};

/** A match's moves played through the rules. */
export type Replay = {readonly state: unknown; readonly view: unknown; readonly steps: readonly Step[]};

/** Deals the next match of a run, or rejects with a `Refusal`. */
export type DealMatch = (game: Game, choices: Choices) => Promise<Match>;

let matches = 0;

/** A match with no move made. `seen` says that the player knows its deal. */
export function unplayed(game: Game, seed: string, deal: Deal, seen: boolean): Match {
	const chosen = game.options.some(({name, assists}) => assists && deal.choices[name] !== undefined);
	const assisted = chosen || (seen && game.capabilities.variesDeals);
	return {id: ++matches, game, seed, deal, moves: [], assisted, practice: false};
}

/** Deals from a seed. Throws a `Refusal` for choices that the game can't take. */
export function dealOf(game: Game, choices: Choices, seed: string, host: Omit<Dealer, 'random'>): Deal {
	return game.deal(settle(game.options, choices), {...host, random: seeded(seed, 'deal')});
}

/** The choices for another game like this one, on a new deal. */
export function nextChoices({game, deal}: Match): Choices {
	return Object.fromEntries(
		game.options.filter(({once}) => !once).map(({name}) => [name, deal.choices[name]]),
	);
}

/** The same deal from the start. */
export function rematch({game, seed, deal}: Match): Match {
	return unplayed(game, seed, deal, true);
}

/** The same deal from the start, with the sides changed. */
export async function swapped({game, seed, deal}: Match, dealAnew: DealMatch): Promise<Match> {
	const {choices, setup} = game.swap(deal);
	return setup === undefined ? dealAnew(game, choices) : unplayed(game, seed, {choices, setup}, true);
}

/** A finished match's deal after other moves, to be played on from there as practice. */
export function retry(match: Match, moves: readonly string[]): Match {
	return {...rematch(match), moves, assisted: true, practice: true};
}

/** The time for a move or a hint, in milliseconds. */
export function thinkMs({deal}: Match): number {
	return Number(deal.choices.think ?? usualThinkMs);
}

/** What tells a match from others of its game: `5×5 · Expert`. */
export function caption(game: Game, choices: Choices): string {
	return [game.wording.variant(choices), capitalised(game.category(choices))].filter(Boolean).join(' · ');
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
export function replay({game, deal, moves}: Pick<Match, 'game' | 'deal' | 'moves'>): Replay {
	const state = game.start(deal.setup);
	return moves.reduce<Replay>(
		(played, move, index) => within(`move ${index + 1}`, () => advance(game, played, move)),
		{state, view: game.view(state), steps: []},
	);
}
