import type {MastermindPosition} from '../games/mastermind/json.js';
import type {MaxitPosition} from '../games/maxit/json.js';
import {usualThinkMs} from '../games/options.js';
import {newSeed} from '../common/random.js';
import {Refusal} from '../common/refusal.js';
import {findGame, games, parsePosition} from '../games/registry.js';
import type {TicTacToePosition} from '../games/tic-tac-toe/json.js';
import {listed, quoted} from '../common/words.js';
import type {EngineClient} from '../match/engine-client.js';
import {balanced, dealOf} from '../match/match.js';
import type {Evaluation} from '../search/engine.js';
import type {Position} from './positions.js';

/** What is known of a position's moves, best first. There are none once the game is over. */
export type Analysis = {
	moves: Array<
		Evaluation & {
			/** In Mastermind: how many codes fit the clues, and how many of them this guess finds in time. */
			readonly remaining?: number;
			readonly wins?: number;
		}
	>;
};

/** How to analyse. With neither limit, the time is a second. */
export type AnalyseOptions = {
	/** The most time, in milliseconds. A proven answer comes sooner. */
	ms?: number;
	/** The most work, in the engine's own nodes. */
	nodes?: number;
	/** The moves to value besides the best one. All the legal ones unless given; in Mastermind, none. */
	moves?: readonly string[];
	/** Stops the search, and rejects with the signal's reason. It is an `AbortSignal`. */
	signal?: {readonly aborted: boolean; throwIfAborted(): void};
	/** Called with the analysis so far as it improves. */
	onUpdate?: (analysis: Analysis) => void;
};

/** The positions that each game deals. */
export type Positions = {maxit: MaxitPosition; tictactoe: TicTacToePosition; mastermind: MastermindPosition};

/** A deal's settings, by the names of the command line's flags, and its `seed`. */
export type DealOptions = Readonly<Record<string, string | number | boolean | undefined>>;

function checkLimit(name: string, limit: unknown): void {
	if (limit !== undefined && !(typeof limit === 'number' && limit >= 0))
		throw new Refusal(`${name} must be a number, 0 or more.`);
}

/** Values the moves of a position with an engine. */
export async function analyseWith(
	engine: EngineClient,
	position: Position,
	{nodes, ms = nodes === undefined ? usualThinkMs : undefined, moves, signal, onUpdate}: AnalyseOptions,
): Promise<Analysis> {
	const {game, view} = parsePosition(position);
	checkLimit('ms', ms);
	checkLimit('nodes', nodes);
	signal?.throwIfAborted();
	if (game.turn(view) === undefined) return {moves: []};
	const wanted = moves?.map(move => game.read(view, String(move))) ?? game.legalMoves?.(view) ?? [];
	const evaluations = await engine(
		game,
		{kind: 'analyse', view, moves: wanted},
		{
			ms,
			nodes,
			signal: signal as AbortSignal,
			onUpdate: onUpdate && (found => onUpdate({moves: [...found]})),
		},
	);
	signal?.throwIfAborted();
	return {moves: [...evaluations!]};
}

/** Deals a first position as the command line would. */
export async function dealWith<Id extends keyof Positions>(
	engine: EngineClient,
	id: Id,
	{seed = newSeed(), ...options}: DealOptions,
): Promise<Positions[Id]> {
	const game = findGame(String(id));
	if (!game) throw new Refusal(`${quoted(String(id))} is no game; use ${listed(games.map(one => one.id))}.`);
	const known = game.options.filter(({once}) => !once).map(({name}) => name);
	const given = Object.entries(options).filter(([, value]) => value !== undefined);
	const [stranger] = given.find(([name]) => !known.includes(name)) ?? [];
	if (stranger !== undefined)
		throw new Refusal(`${quoted(stranger)} is no setting of ${game.title}; use ${listed(known)}.`);
	const text = (value: unknown): string =>
		typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
	const refuse = (message: string): never => {
		throw new Refusal(message);
	};

	const choices = Object.fromEntries(given.map(([name, value]) => [name, text(value)]));
	const first = dealOf(game, choices, String(seed), {readFile: refuse, notify: refuse});
	const deal = await balanced(game, first, String(seed), engine);
	return game.position.format(game.view(game.start(deal.setup))) as Positions[Id];
}
