import * as v from 'valibot';
import {refuse, within} from '../../common/refusal.js';
import {printable} from '../../common/words.js';
import type {Game} from '../../games/game.js';
import {levelNamed} from '../../games/levels.js';
import type {Choices} from '../../games/options.js';
import {parsePosition} from '../../games/registry.js';
import {other, type Seat} from '../../games/seats.js';
import type {Position} from '../../library/positions.js';
import {dealOf, replay, unplayed, type DealtMatch} from '../../match/match.js';
import {checkLength, fileText} from '../../storage/user-file.js';

const lineSchema = v.object({
	number: v.optional(v.number()),
	players: v.array(v.string()),
	position: v.unknown(),
	secret: v.optional(v.string()),
	moves: v.array(v.string()),
	winner: v.nullable(v.picklist([0, 1])),
});

type GameLine = v.InferOutput<typeof lineSchema>;

/** The lines of a file that are not blank, read only as far as they are wanted. */
function* linesIn(file: string): Generator<string> {
	let unread = '';
	for (const piece of fileText(file)) {
		const lines = (unread + piece).split('\n');
		unread = lines.pop()!;
		yield* lines.filter(line => line.trim() !== '');
		checkLength(unread, file);
	}

	if (unread.trim() !== '') yield unread;
}

/** The game on a line, if it holds one. */
function gameOn(line: string): GameLine | undefined {
	try {
		return v.parse(lineSchema, JSON.parse(line));
	} catch {
		return undefined;
	}
}

/** The game with a number, or the only one. Gives nothing if the file does not start with an arena's game. */
function lineOfGame(file: string, wanted: number | undefined): GameLine | undefined {
	let first: GameLine | undefined;
	let count = 0;
	for (const line of linesIn(file)) {
		const game = gameOn(line);
		first ??= game;
		if (!first) return undefined;
		count++;
		if (wanted === undefined && count > 1)
			refuse(`${printable(file)} has several games; choose one with --game N.`);
		// The lines of earlier releases have no number.
		if (game && (game.number ?? count) === wanted) return game;
	}

	if (first && wanted !== undefined) refuse(`${printable(file)} has no game ${wanted}.`);
	return first;
}

/** Against a level, the review is from the bot's side. Any other game is shown as one between two people. */
function sidesOf(game: Game, players: readonly string[]): {opponent: string; seat: Seat} {
	const levels = players.map(name => levelNamed(game, name));
	for (const seat of [0, 1] as const) {
		const opponent = levels[other(seat)];
		if (opponent !== undefined && levels[seat] === undefined) return {opponent, seat};
	}

	return {opponent: 'human', seat: 0};
}

/** The choices that deal a line's game. */
function choicesOf(game: Game, position: Position, {players, secret, moves, winner}: GameLine): Choices {
	if (position.game === 'mastermind') {
		if (secret === undefined && winner !== 0) refuse('its line does not say what the code was.');
		const code = secret ?? moves.at(-1);
		const {pegs, colours, repeats, feedback, guessesLeft} = position;
		const shape = {pegs: String(pegs), colours: String(colours), repeats: repeats ? 'yes' : 'no', feedback};
		return {...shape, guesses: String(guessesLeft), secret: code};
	}

	const {opponent, seat} = sidesOf(game, players);
	if (position.game === 'tictactoe') return {opponent, 'play-as': seat === 0 ? 'x' : 'o'};
	return {opponent, first: seat === 0 ? 'human' : 'computer', board: JSON.stringify(position)};
}

function matchOf(line: GameLine): DealtMatch {
	const {game, view} = parsePosition(line.position);
	const choices = choicesOf(game, game.position.format(view) as Position, line);
	const seed = 'arena';
	const deal = dealOf(game, choices, seed);
	const match = {...unplayed(game, seed, deal, true), moves: line.moves, practice: true};
	const {view: last, steps} = replay(match);
	// A game that stops short was forfeited by the player who was to move.
	return {...match, moves: steps.map(({move}) => move), resigned: game.turn(last)};
}

/**
 * A game from the lines of `arena --json`, as a match that counts for nothing; or nothing, if the file holds no such
 * lines. Throws a `Refusal`.
 */
export function arenaMatchIn(file: string, number: number | undefined): DealtMatch | undefined {
	const line = lineOfGame(file, number);
	return line && within(`That game of ${printable(file)} can't be opened`, () => matchOf(line));
}
