import type {Position} from './library/positions.js';
import {
	analyseWith,
	dealWith,
	type AnalyseOptions,
	type Analysis,
	type DealOptions,
	type Positions,
} from './library/search.js';
import {workerStarter} from './threads/start-worker.js';
import {workerClient} from './threads/worker-client.js';

export type {MastermindClue, MastermindPosition} from './games/mastermind/json.js';
export type {MaxitPosition} from './games/maxit/json.js';
export type {TicTacToePosition} from './games/tic-tac-toe/json.js';
export {guess, play, type Position} from './library/positions.js';
export type {AnalyseOptions, Analysis, DealOptions} from './library/search.js';

const engine = workerClient(workerStarter(new URL('worker.cjs', import.meta.url)));

/** Values the moves of a position, on a thread of its own. Calls that overlap take their turns. */
export async function analyse(position: Position, options: AnalyseOptions = {}): Promise<Analysis> {
	return analyseWith(engine, position, options);
}

/** Deals a first position. The same settings and seed give the same one as on the command line. */
export async function deal<Id extends keyof Positions>(
	game: Id,
	options: DealOptions = {},
): Promise<Positions[Id]> {
	return dealWith(engine, game, options);
}
