import {message, square} from '../../common/message.js';
import type {Wording} from '../game.js';
import {does, leader, shownOrder, sideBySide, winnerInWords, type Players} from '../seats.js';
import {range, signed, squeezed} from '../../common/words.js';
import {rowLabel, squareName} from './notation.js';
import {legalSquares, type Position} from './position.js';
import {largestFirst, lead, linesOpen, type MaxitState} from './rules.js';

/** The board with its labels. `parseBoard` reads it back. */
export function formatBoard({size, cells, current}: Position): string[] {
	const texts = cells.map((cell, index) => String(cell ?? (index === current ? '**' : '.')));
	const width = Math.max(2, ...texts.map(text => text.length)) + 2;
	const line = (label: string, items: ReadonlyArray<string | number>): string =>
		`${label} ${items.map(item => String(item).padStart(width)).join('')}`;
	const rows = range(0, size - 1).map(row => line(rowLabel(row), texts.slice(row * size, (row + 1) * size)));
	return [line(' ', range(1, size)), ...rows];
}

/** The most squares that are read out unasked. */
const mostSpoken = 19;

function numbersAt({size, cells}: Position, squares: readonly number[]): string {
	const left = squares.filter(index => cells[index] !== null);
	return left.map(index => `${squareName(size, index)} ${cells[index]}`).join(', ') || 'empty';
}

function scoreInWords({scores}: MaxitState, players: Players): string {
	return shownOrder(players)
		.map(seat => `${players[seat].name} ${scores[seat]}`)
		.join(', ');
}

function movesInWords({position}: MaxitState): string {
	const squares = largestFirst(position);
	if (squares.length <= mostSpoken)
		return `Take from ${linesOpen(position)}: ${numbersAt(position, squares)}.`;
	return `Take any square. The largest: ${numbersAt(position, squares.slice(0, 8))}.`;
}

/** Maxit in words. */
export const wording: Wording<MaxitState> = {
	variant: ({size, rules}) => `${size}×${size}${rules === 'classic' ? ' classic' : ''}`,

	rules: ({position}) => [
		position.reach === 'both'
			? 'Take turns to take a number from the row or the column of the last move. Gaps may be jumped. The game ends when both are empty.'
			: "The first player takes only from the marker's row, the second only from its column, and the marker follows. The game ends when the mover's line is empty.",
		'Each number adds to your score, and the higher score wins. A big number is no bargain if it opens a bigger one to your opponent.',
	],

	instruction: ({position}) =>
		`Take a number from ${linesOpen(position)}: type its row and column, such as ${squareName(position.size, legalSquares(position)[0]!)}.`,

	board({position, scores}, players) {
		const {cells, current, reach} = position;
		// The ** marker says it all only where it is on the board and both its lines are open.
		const unmarked = current !== null && (reach !== 'both' || cells[current] !== null);
		return [
			...(unmarked ? [`Next from ${linesOpen(position)}`] : []),
			sideBySide(players, (name, seat) => `${name}: ${scores[seat]}`),
			...formatBoard(position),
		];
	},

	move: square,

	narrate: ({move, after, seat}, players) =>
		players[seat].human
			? []
			: [message`${does(players[seat], 'play')} ${square(move)} (${after.captures.at(-1)!.value})`],

	entry: ({move, after}) => [square(move), String(after.captures.at(-1)!.value)],

	prompt: () => 'move',

	verdict: (state, players) => [
		`${winnerInWords(leader(lead(state, 0)), players)}, ${Math.max(...state.scores)} to ${Math.min(...state.scores)}.`,
	],

	worth: signed,

	spoken: (state, players) =>
		legalSquares(state.position).length > 0 ? [`${scoreInWords(state, players)}.`, movesInWords(state)] : [],

	progress: (state, players) => `move ${state.captures.length + 1} · ${scoreInWords(state, players)}`,

	analysisHelp:
		'Under each legal square is how the game would end for the mover, with best play from both sides; ~ marks an estimate.',

	questions: 'moves, row a, column 1, score',

	answer(state, text, players) {
		const {position} = state;
		const {size} = position;
		const question = squeezed(text).replace(/^col(?!umn)/, 'column');
		if (question === 'score') return `${scoreInWords(state, players)}.`;
		if (question === 'moves') return movesInWords(state);
		const line = range(0, size - 1)
			.flatMap(index => [
				{name: `Row ${rowLabel(index)}`, squares: range(index * size, (index + 1) * size - 1)},
				{name: `Column ${index + 1}`, squares: range(0, size - 1).map(row => row * size + index)},
			])
			.find(({name}) => squeezed(name) === question);
		return line && `${line.name}: ${numbersAt(position, line.squares)}.`;
	},

	whyOver({position}) {
		return position.cells.some(cell => cell !== null)
			? `It ended with no number left in ${linesOpen(position)}.`
			: undefined;
	},

	outlook(margin, players) {
		const winner = leader(margin);
		return winner === undefined ? 'a draw' : `${does(players[winner], 'win')} by ${Math.abs(margin)}`;
	},
};
