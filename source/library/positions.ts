import type {Game} from '../games/game.js';
import {answerTo} from '../games/mastermind/code.js';
import {formatClue, type MastermindClue, type MastermindPosition} from '../games/mastermind/json.js';
import {parseCode} from '../games/mastermind/notation.js';
import {mastermind} from '../games/mastermind/index.js';
import type {MaxitPosition} from '../games/maxit/json.js';
import {Refusal} from '../common/refusal.js';
import {parsePosition} from '../games/registry.js';
import type {TicTacToePosition} from '../games/tic-tac-toe/json.js';
import {advance} from '../match/match.js';
import {quickMaxitMove, quickTicTacToeMove} from './quick-play.js';

/** A position of any game. It never holds a secret or a seed. */
export type Position = MaxitPosition | TicTacToePosition | MastermindPosition;

/** The positions that each game deals. */
export type Positions = {maxit: MaxitPosition; tictactoe: TicTacToePosition; mastermind: MastermindPosition};

/** A position that a caller gave, checked: its game, its view, and itself as the game formats it. Throws a `Refusal`. */
export function checkedPosition(given: Position): {game: Game; view: unknown; position: Position} {
	const {game, view} = parsePosition(given);
	return {game, view, position: game.position.format(view) as Position};
}

function isBroken({clues, pegs}: MastermindPosition): boolean {
	return clues.some(({exact}) => exact === pegs);
}

/** Whether no move is left to make, in a position as its game formats it. */
export function isOver(position: Position): boolean {
	if (position.game !== 'mastermind') return position.legal.length === 0;
	return isBroken(position) || position.guessesLeft === 0;
}

/** How a game ended for the player who would be next to move, or for the code breaker. */
export type Result = 'win' | 'draw' | 'loss';

/** How a finished game ended for the player who would be next to move; or null while it goes on. */
export function result(given: Position): Result | null {
	const {game, view, position} = checkedPosition(given);
	if (!isOver(position)) return null;
	if (position.game === 'mastermind') return isBroken(position) ? 'win' : 'loss';
	const winner = game.winner(view);
	if (winner === undefined) return 'draw';
	// A line is always the other player's, and a position of Maxit is read with its mover in seat 0.
	return position.game === 'maxit' && winner === 0 ? 'win' : 'loss';
}

function quickMove(position: Position | null | undefined, move: string): Position | undefined {
	if (position?.game === 'maxit') return quickMaxitMove(position, move);
	return position?.game === 'tictactoe' ? quickTicTacToeMove(position, move) : undefined;
}

/** The position after a move of Maxit or tic-tac-toe. Throws if the move is not legal. */
export function play<Kind extends MaxitPosition | TicTacToePosition>(position: Kind, move: string): Kind {
	const quick = quickMove(position, move);
	if (quick) return quick as Kind;
	const {game, view} = parsePosition(position);
	if (!game.legalMoves)
		throw new Refusal('A guess needs the code for its answer; use guess(position, code, secret).');
	const next = advance(game, {state: view, view, steps: []}, String(move));
	return game.position.format(next.view) as Kind;
}

/** The position after a guess at a Mastermind code that you keep. Throws if either is no code, or the game is over. */
export function guess(position: MastermindPosition, code: string, secret: string): MastermindPosition {
	const view = mastermind.position.parse(position);
	const {shape} = view;
	if (isOver(mastermind.position.format(view) as Position)) throw new Refusal('The game is over.');
	const tried = parseCode(shape, String(code));
	const answer = answerTo(shape, parseCode(shape, String(secret)), tried);
	const clues: MastermindClue[] = [...position.clues, formatClue(shape, {guess: tried, answer})];
	return {...position, guessesLeft: position.guessesLeft - 1, clues};
}
