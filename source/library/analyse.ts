import {Refusal} from '../common/refusal.js';
import {valueRange as maxitValueRange} from '../games/maxit/position.js';
import {usualThinkMs} from '../games/options.js';
import type {EngineClient} from '../match/engine-client.js';
import {withinRange, type Evaluation} from '../search/engine.js';
import {solveSmall} from './small-positions.js';
import {checkedPosition, isOver, type Position} from './positions.js';

/** What is known of one move. It is plain data with finite numbers, so it survives JSON. */
export type MoveValue = {
	readonly move: string;
	/** What the move is worth to the mover with best play after it; more is better. An estimate unless `exact`. */
	readonly value: number;
	/** Proven bounds on the value. Where the search has proven none, they are the extremes that the rules allow. */
	readonly lower: number;
	readonly upper: number;
	/** Whether the value is proven. */
	readonly exact: boolean;
	/** The play expected, starting with `move`. */
	readonly line: readonly string[];
	/** In Mastermind: how many codes fit the clues, and how many of them this guess finds in time. */
	readonly remaining?: number;
	readonly wins?: number;
};

/** What is known of a position's moves, best first. There are none once the game is over. */
export type Analysis = {moves: MoveValue[]};

/** How to analyse. With no `ms`, `nodes` or `signal`, the time is a second. */
export type AnalyseOptions = {
	/** The most time, in milliseconds. A proven answer comes sooner. */
	ms?: number;
	/** The most work, in the engine's own nodes. Without `ms`, it gives the same answer every time. */
	nodes?: number;
	/** The moves to value besides the best one. All the legal ones unless given; in Mastermind, none. */
	moves?: readonly string[];
	/** Stops the search, and rejects with the signal's reason. It is an `AbortSignal`. */
	signal?: {readonly aborted: boolean; throwIfAborted(): void};
	/** Called with the analysis so far as it improves. If it throws or rejects, so does the search. */
	onUpdate?: (analysis: Analysis) => unknown;
};

/** Throws a `Refusal` for a limit on a search that is no number. */
export function checkLimit(name: string, limit: unknown): void {
	if (limit !== undefined && !(typeof limit === 'number' && limit >= 0))
		throw new Refusal(`${name} must be a number, 0 or more.`);
}

function timeLimit({ms, nodes, signal}: AnalyseOptions): number | undefined {
	const hasOtherLimit = nodes !== undefined || signal !== undefined;
	return ms ?? (hasOtherLimit ? undefined : usualThinkMs);
}

/** The least and the most that any move of a position can be worth. */
function valueRange(position: Position): [number, number] {
	if (position.game === 'tictactoe') return [-1, 1];
	// A guess is worth minus the guesses that are still needed, itself included.
	if (position.game === 'mastermind') return [-position.guessesLeft, -1];
	return maxitValueRange(position.board.flat());
}

function analysisOf(position: Position, evaluations: readonly Evaluation[]): Analysis {
	const range = valueRange(position);
	return {
		moves: evaluations.map(evaluation => ({...withinRange(evaluation, range), line: [...evaluation.line]})),
	};
}

/** Values the moves of a position with an engine. */
export async function analyseWith(
	engine: EngineClient,
	given: Position,
	options: AnalyseOptions,
): Promise<Analysis> {
	const {ms, nodes, moves, onUpdate} = options;
	const signal = options.signal as AbortSignal | undefined;
	const {game, view, position} = checkedPosition(given);
	checkLimit('ms', ms);
	checkLimit('nodes', nodes);
	signal?.throwIfAborted();
	if (isOver(position)) return {moves: []};
	const asked = moves?.map(move => game.read(view, String(move)));
	const solved = solveSmall(position, view);
	if (solved) {
		const analysis = analysisOf(
			position,
			solved.filter(({move}, rank) => rank === 0 || !asked || asked.includes(move)),
		);
		if (onUpdate) await onUpdate(analysis);
		signal?.throwIfAborted();
		return analysis;
	}

	const wanted = asked ?? game.legalMoves?.(view) ?? [];
	// The caller's signal and a failure of their callback each stop the search, and are the reason that it rejects with.
	const stop = new AbortController();
	const onAbort = (): void => stop.abort(signal!.reason);
	const onFailure = (error: unknown): void => stop.abort(error);
	const callbacks: Array<Promise<unknown>> = [];
	function report(evaluations: readonly Evaluation[]): void {
		try {
			callbacks.push(Promise.resolve(onUpdate!(analysisOf(position, evaluations))).catch(onFailure));
		} catch (error) {
			onFailure(error);
		}
	}

	signal?.addEventListener('abort', onAbort);
	try {
		const evaluations = await engine(
			game,
			{kind: 'analyse', view, moves: wanted},
			{ms: timeLimit(options), nodes, signal: stop.signal, onUpdate: onUpdate && report},
		);
		if (!stop.signal.aborted) await Promise.all(callbacks);
		stop.signal.throwIfAborted();
		return analysisOf(position, evaluations!);
	} finally {
		signal?.removeEventListener('abort', onAbort);
	}
}
