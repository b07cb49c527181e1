import type {Deal, Dealer, Game, Step} from '../games/game.js';
import {settle, usualThinkMs, type Choices} from '../games/options.js';
import {seeded} from '../games/random.js';
import {Refusal, within} from '../games/refusal.js';
import type {Seats} from '../games/seats.js';
import {capitalised} from '../games/words.js';

/** One game as it was dealt and played. Undo, saves, the review and the stats all derive from this. */
export type Match = {
	readonly game: Game;
	readonly seed: string;
	readonly deal: Deal;
	readonly moves: readonly string[];
	/** Played with a hint, an undo, a retry or a chosen secret. */
	readonly assisted: boolean;
};

/** A match's moves played through the rules. */
export type Replay = {readonly state: unknown; readonly view: unknown; readonly steps: readonly Step[]};

/** Deals the next match of a run, or throws a `Refusal`. */
export type DealMatch = (game: Game, choices: Choices) => Match;

function unplayed(game: Game, seed: string, deal: Deal): Match {
	const assisted = game.options.some(({name, assists}) => assists && deal.choices[name] !== undefined);
	return {game, seed, deal, moves: [], assisted};
}

/** Deals a match. Throws a `Refusal` for choices that the game can't take. */
export function newMatch(game: Game, choices: Choices, seed: string, host: Omit<Dealer, 'random'>): Match {
	return unplayed(
		game,
		seed,
		game.deal(settle(game.options, choices), {...host, random: seeded(seed, 'deal')}),
	);
}

/** The choices for another game like this one, on a new deal. */
export function nextChoices({game, deal}: Match): Choices {
	return Object.fromEntries(
		game.options.filter(({once}) => !once).map(({name}) => [name, deal.choices[name]]),
	);
}

/** The same deal from the start. */
export function rematch({game, seed, deal}: Match): Match {
	return unplayed(game, seed, deal);
}

/** The same deal from the start, with the sides changed. */
export function swapped({game, seed, deal}: Match, dealAnew: DealMatch): Match {
	const {choices, setup} = game.swap(deal);
	return setup === undefined ? dealAnew(game, choices) : unplayed(game, seed, {choices, setup});
}

/** The match as it stood before the move with this index, to be played on from there. */
export function retry(match: Match, index: number): Match {
	return {...match, moves: match.moves.slice(0, index), assisted: true};
}

/** Who plays. */
export function seatsOf({game, deal}: Match): Seats {
	return game.seats(deal.choices);
}

/** Whether a view is the end of a match that a person won. */
export function personWon(match: Match, view: unknown): boolean {
	const winner = match.game.turn(view) === undefined ? match.game.winner(view) : undefined;
	return winner !== undefined && seatsOf(match)[winner] === 'human';
}

/** The time for a move or a hint, in milliseconds. */
export function thinkMs({deal}: Match): number {
	return Number(deal.choices.think ?? usualThinkMs);
}

/** What tells this match from others of its game: `5×5 · Expert`. */
export function caption({game, deal}: Match): string {
	const variant = game.wording.variant(game.view(game.start(deal.setup)));
	return [variant, capitalised(game.category(deal.choices))].filter(Boolean).join(' · ');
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
export function replay({game, deal, moves}: Match): Replay {
	const state = game.start(deal.setup);
	return moves.reduce<Replay>(
		(played, move, index) => within(`move ${index + 1}`, () => advance(game, played, move)),
		{state, view: game.view(state), steps: []},
	);
}
