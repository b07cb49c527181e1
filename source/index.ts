import {analyseWith, type AnalyseOptions, type Analysis} from './library/analyse.js';
import {dealWith, type DealOptions} from './library/deal.js';
import type {Position, Positions} from './library/positions.js';
import {workerCode} from './library/worker-code.js';
import {workerStarter, type StartWorker} from './threads/start-worker.js';
import {workerClient} from './threads/worker-client.js';

export type {MastermindClue, MastermindPosition} from './games/mastermind/json.js';
export type {MaxitPosition} from './games/maxit/json.js';
export type {TicTacToePosition} from './games/tic-tac-toe/json.js';
export type {AnalyseOptions, Analysis, MoveValue} from './library/analyse.js';
export type {DealOptions} from './library/deal.js';
export {guess, play, type Position, type Positions} from './library/positions.js';

/** The URL is made only when a thread is wanted, so that a program that just plays moves does not pay for it. */
const startWorker: StartWorker = onFailure => {
	const entry = new URL(`data:text/javascript;base64,${Buffer.from(workerCode).toString('base64')}`);
	return workerStarter(entry)(onFailure);
};

const engine = workerClient(startWorker);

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
