import type {Wording} from '../game.js';
import {does, leader, sideBySide, winnerInWords} from '../seats.js';
import {cellPart} from './reasons.js';
import {cellName, marks, spelled, winner, winningCells, type Grid} from './rules.js';

function cellsOf({cells}: Grid, seat: number | null): string {
	return cells.flatMap((held, cell) => (held === seat ? spelled(cellName(cell)) : [])).join(', ') || 'none';
}

/** Where a line of three lies, from its cells in order. */
function lineInWords([first, second]: readonly number[]): string {
	const step = second! - first!;
	if (step === 1) return `in the ${['top', 'middle', 'bottom'][first! / 3]} row`;
	if (step === 3) return `in the ${['left', 'middle', 'right'][first!]} column`;
	return 'on the diagonal';
}

/** Tic-tac-toe in words. */
export const wording: Wording<Grid> = {
	variant: () => '',

	rules: () => [
		'Take turns to mark a free cell; X goes first. Three in a row, a column or a diagonal wins. A full grid with no line is a draw.',
		'Against a careful player you need a fork: one move that makes two threats.',
	],

	instruction: () => 'Type a cell as x y, from 0 0 at the upper left to 2 2 at the bottom right.',

	board({cells}, players) {
		const texts = cells.map(seat => (seat === null ? '.' : marks[seat]));
		return [
			sideBySide(players, (name, seat) => `${name}: ${marks[seat]}`),
			'    0   1   2',
			...[0, 1, 2].map(y => [y, ...texts.slice(3 * y, 3 * y + 3)].join('   ')),
		];
	},

	move: cellPart,

	narrate: ({move, seat}, players) =>
		players[seat].human ? [] : [`${does(players[seat], 'play')} ${spelled(move)}`],

	entry: ({move, seat}) => [marks[seat], spelled(move)],

	prompt: () => 'move',

	verdict(grid, players) {
		const seat = winner(grid);
		const result = winnerInWords(seat, players);
		return [seat === undefined ? `${result}.` : `${result} ${lineInWords(winningCells(grid))}.`];
	},

	worth: value => ['loss', 'draw', 'win'][value + 1]!,

	progress: ({cells}) => `move ${cells.filter(seat => seat !== null).length + 1}`,

	analysisHelp:
		'Under each free cell is how the game would end for the mover, with best play from both sides.',

	spoken: grid => [
		[...marks.map((mark, seat) => `${mark}: ${cellsOf(grid, seat)}.`), `Free: ${cellsOf(grid, null)}.`].join(
			' ',
		),
	],

	outlook(value, players) {
		const seat = leader(value);
		return seat === undefined ? 'a draw' : does(players[seat], 'win');
	},
};
