import {analyseWith, type AnalyseOptions, type Analysis} from './library/analyse.js';
import {dealWith, type DealOptions} from './library/deal.js';
import {levelMoveWith, type LevelOptions} from './library/levels.js';
import type {Position, Positions} from './library/positions.js';
import {workerCode} from './library/worker-code.js';
import {workerStarter, type StartWorker} from './threads/start-worker.js';
import {workerClient} from './threads/worker-client.js';

export type {MastermindClue, MastermindPosition} from './games/mastermind/json.js';
export type {MaxitPosition} from './games/maxit/json.js';
export type {Reach} from './games/maxit/position.js';
export type {TicTacToePosition} from './games/tic-tac-toe/json.js';
export type {AnalyseOptions, Analysis, MoveValue} from './library/analyse.js';
export type {
	BoardOptions,
	DealOptions,
	MastermindDealOptions,
	MaxitDealOptions,
	TicTacToeDealOptions,
} from './library/deal.js';
export type {LevelOptions} from './library/levels.js';
export type {Position, Positions, Result} from './library/positions.js';
export {readBoard} from './library/deal.js';
export {guess, play, result} from './library/positions.js';

/** The URL is made only when a thread is wanted, so that a program that just plays moves does not pay for it. */
const startWorker: StartWorker = onFailure => {
	const entry = new URL(`data:text/javascript;base64,${Buffer.from(workerCode).toString('base64')}`);
	return workerStarter(entry)(onFailure);
};

const engine = workerClient(startWorker);

/** Values the moves of a position, on a thread of its own unless it is small. Calls that overlap take their turns. */
export async function analyse(position: Position, options: AnalyseOptions = {}): Promise<Analysis> {
	return analyseWith(engine, position, options);
}

/** Deals a first position. The same settings and seed give the same one as on the command line. */
export async function deal<Id extends keyof Positions>(
	game: Id,
	options: DealOptions<Id> = {},
): Promise<Positions[Id]> {
	return dealWith(engine, game, options);
}

/** The move that a level makes, such as `level3`, `smart` or `expert`. Rejects if the game is over. */
export async function levelMove(
	position: Position,
	level: string,
	options: LevelOptions = {},
): Promise<string> {
	return levelMoveWith(engine, position, level, options);
}
