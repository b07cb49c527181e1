import type {Deal, Dealer} from '../game.js';
import {wholeNumber, type Choices} from '../options.js';
import type {Random} from '../../common/random.js';
import {refuse, within} from '../../common/refusal.js';
import {startsAsJson} from '../../common/schemas.js';
import {printable, quoted} from '../../common/words.js';
import {parseBoard} from './board-file/index.js';
import {refuseLine} from './board-file/lines.js';
import {parseJsonBoard} from './board-json.js';
import {classicBoard, randomStart, standardBoard, startAt} from './boards.js';
import {parseSquare} from './notation.js';
import {legalSquares, type Position} from './position.js';
import {linesOpen, sizes} from './rules.js';

/** A fair start is left for the computer to choose. */
function withStart(position: Position, start: string | undefined, random: Random): Position {
	if (start === 'fair' || (start === undefined && position.reach === 'both')) return position;
	if (start === undefined || start === 'random') return randomStart(position, random);
	const square = within('--start', () => parseSquare(position.size, start));
	return startAt(position, square);
}

function randomBoard(size: number, classic: boolean, start: string | undefined, random: Random): Position {
	const started = (board: Position): Position => withStart(board, start, random);
	return classic ? classicBoard(size, random, started) : started(standardBoard(size, random));
}

/** A position that was given as JSON, which says for itself what its rules are. */
function jsonBoard(text: string, size: number | undefined, choices: Choices, dealer: Dealer): Position {
	const {position: given, scores} = parseJsonBoard(text);
	if (size !== undefined && size !== given.size)
		refuse(`the board is ${given.size}×${given.size}, but the size given is ${size}; leave the size out.`);
	if (choices.rules === 'classic' && given.reach === 'both')
		refuse('it has standard rules; leave --rules out.');
	if (given.reach === 'column')
		refuse('a classic game starts with the row player; give the position before, or use maxit analyse.');
	if (given.current !== null && choices.start !== undefined)
		refuse('it has its own start; leave --start out.');
	const position = given.current === null ? withStart(given, choices.start, dealer.random) : given;
	if (legalSquares(position).length === 0) refuse(`no move to make: no number in ${linesOpen(position)}.`);
	if (scores.some(score => score !== 0))
		dealer.notify("The position's scores are left out: both players start at 0.");
	return position;
}

/** The board in a file. A position as JSON may also stand in place of the path. */
function fileBoard(path: string, size: number | undefined, choices: Choices, dealer: Dealer): Position {
	if (startsAsJson(path)) return within('--board', () => jsonBoard(path, size, choices, dealer));
	const text = dealer.readFile(path);
	return within(printable(path), () => {
		if (startsAsJson(text)) return jsonBoard(text, size, choices, dealer);
		const {line, ...board} = parseBoard(text, size);
		if (size !== undefined && size !== board.size) {
			refuseLine(
				line,
				`the board is ${board.size}×${board.size}, but the size given is ${size}; leave the size out.`,
			);
		}

		if (board.current !== null && choices.start !== undefined)
			refuseLine(line, '** marks the start; leave --start out.');
		const given: Position = {...board, reach: choices.rules === 'classic' ? 'row' : 'both'};
		const position = board.current === null ? withStart(given, choices.start, dealer.random) : given;
		if (legalSquares(position).length === 0)
			refuseLine(line, `no move to make: no number in ${linesOpen(position)}.`);
		return position;
	});
}

/** What is wrong with a size that was asked for, if anything. It is the start of a sentence. */
export function sizeFault(text: string | undefined): string | undefined {
	if (!text || wholeNumber(text, sizes.least, sizes.most) !== undefined) return undefined;
	return `Size ${quoted(text)} is not ${sizes.least} to ${sizes.most}`;
}

/** Deals a board, at random or from the file that the choices name. */
export function deal(choices: Choices, dealer: Dealer): Deal<Position> {
	const classic = choices.rules === 'classic';
	const size = wholeNumber(choices.size ?? '', sizes.least, sizes.most);
	const start = choices.start === 'anywhere' ? undefined : choices.start;
	const usualSize = classic ? 8 : 3;
	const setup =
		choices.board === undefined
			? randomBoard(size ?? usualSize, classic, start, dealer.random)
			: fileBoard(choices.board, size, {...choices, start}, dealer);
	const fault = sizeFault(choices.size);
	if (fault !== undefined) dealer.notify(`${fault}, so the board is ${setup.size}×${setup.size}.`);
	const rules = setup.reach === 'both' ? 'standard' : 'classic';
	return {choices: {...choices, size: String(setup.size), rules}, setup};
}
