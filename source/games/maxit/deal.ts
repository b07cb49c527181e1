import type {Deal, Dealer} from '../game.js';
import {wholeNumber, type Choices} from '../options.js';
import {pick, shuffled, type Random} from '../random.js';
import {within} from '../refusal.js';
import {printable, quoted} from '../words.js';
import {parseBoard} from './board-file.js';
import {refuse} from './board-lines.js';
import {parseSquare} from './notation.js';
import {legalSquares, type Position} from './position.js';
import {linesOpen, sizes} from './rules.js';

/** The 1982 game's tiles, as a number and how many bear it. */
// prettier-ignore
const classicTiles: ReadonlyArray<[number, number]> = [
	[15, 1], [10, 1], [9, 2], [8, 2], [7, 3], [6, 3], [5, 4], [4, 4], [3, 5], [2, 6], [1, 5], [0, 6],
	[-1, 5], [-2, 4], [-3, 3], [-4, 3], [-5, 2], [-6, 2], [-7, 1], [-9, 1],
];

/** Moves the start to a square. Under classic rules the marker sits there, so the square is empty. */
function startAt(position: Position, square: number): Position {
	const cells = position.reach === 'both' ? position.cells : position.cells.with(square, null);
	return {...position, cells, current: square};
}

function withStart(position: Position, start: string | undefined, random: Random): Position {
	if (start !== undefined && start !== 'random') {
		const square = within('--start', () => parseSquare(position.size, start));
		return startAt(position, square);
	}

	if (start === undefined && position.reach === 'both') return position;
	const starts = position.cells.map((_, square) => startAt(position, square));
	const playable = starts.filter(candidate => legalSquares(candidate).length > 0);
	return playable.length > 0 ? pick(playable, random) : starts[0]!;
}

function standardBoard(size: number, start: string | undefined, random: Random): Position {
	const cells = Array.from({length: size * size}, () => 1 + random(30));
	return withStart({size, cells, current: null, reach: 'both'}, start, random);
}

function classicBoard(size: number, start: string | undefined, random: Random): Position {
	const set = classicTiles.flatMap(([tile, count]) => Array<number>(count).fill(tile));
	// One set fills 8×8; larger boards go on into a second.
	const bag = [...shuffled(set, random), ...shuffled(set, random)];
	const blank = Array<number>(size * size).fill(0);
	const marked = withStart({size, cells: blank, current: null, reach: 'row'}, start, random);
	return {...marked, cells: marked.cells.map(cell => (cell === null ? null : bag.pop()!))};
}

function fileBoard(path: string, size: number | undefined, choices: Choices, dealer: Dealer): Position {
	const text = dealer.readFile(path);
	return within(printable(path), () => {
		const {line, ...board} = parseBoard(text, size);
		if (size !== undefined && size !== board.size) {
			refuse(
				line,
				`the board is ${board.size}×${board.size}, but the size given is ${size}; leave the size out.`,
			);
		}

		if (board.current !== null && choices.start !== undefined)
			refuse(line, '** marks the start; leave --start out.');
		const given: Position = {...board, reach: choices.rules === 'classic' ? 'row' : 'both'};
		const position = board.current === null ? withStart(given, choices.start, dealer.random) : given;
		if (legalSquares(position).length === 0)
			refuse(line, `no move to make: no number in ${linesOpen(position)}.`);
		return position;
	});
}

/** Deals a board, at random or from the file that the choices name. */
export function deal(choices: Choices, dealer: Dealer): Deal<Position> {
	const classic = choices.rules === 'classic';
	const size = wholeNumber(choices.size ?? '', sizes.least, sizes.most);
	const start = choices.start === 'anywhere' ? undefined : choices.start;
	const setup =
		choices.board === undefined
			? (classic ? classicBoard : standardBoard)(size ?? (classic ? 8 : 3), start, dealer.random)
			: fileBoard(choices.board, size, {...choices, start}, dealer);
	if (choices.size && size === undefined) {
		dealer.notify(
			`Size ${quoted(choices.size)} is not ${sizes.least} to ${sizes.most}, so the board is ${setup.size}×${setup.size}.`,
		);
	}

	return {choices: {...choices, size: String(setup.size)}, setup};
}
