import {automatic, ladderOption} from '../ladder.js';
import {described, thinkOption, type Option} from '../options.js';
import {range, squeezed} from '../../common/words.js';
import {levels} from './computer/levels.js';
import {sizes} from './rules.js';

/** Maxit's settings. The deal checks the size and the start, since they depend on the board. */
export const options: readonly Option[] = [
	ladderOption(levels),
	{
		name: 'size',
		argument: 'N',
		about: `${sizes.least} to ${sizes.most} (default 3; classic 8; or the file's)`,
		label: 'Size',
		values: range(sizes.least, sizes.most).map(size => ({
			value: String(size),
			label: `${size}×${size}`,
			help: `A game of up to ${size * size} moves.`,
		})),
		preset: '5',
		read: text => text,
	},
	{
		name: 'board',
		argument: 'FILE',
		about: 'play this board: a row of numbers a line, or JSON',
		label: 'Board',
		values: [],
		once: true,
		assists: true,
		read: text => text,
	},
	{
		name: 'rules',
		argument: 'R',
		about: 'standard or classic',
		label: 'Rules',
		values: described({
			standard: 'Take from the row or the column of the last move.',
			classic: 'The 1982 game: rows against columns, with negative tiles.',
		}),
		fallback: 'standard',
	},
	{
		name: 'first',
		argument: 'WHO',
		about: 'who moves first: human, computer or auto',
		label: 'First move',
		values: [
			{
				value: automatic,
				label: 'Automatic',
				help: 'You open, except that you and Matched take turns to open rated games.',
			},
			{
				value: 'human',
				label: 'You',
				help: 'You open every game. That is usually an advantage, though a small one on a fair deal.',
			},
			{
				value: 'computer',
				label: 'Computer',
				help: 'The computer opens every game. Between two people, Player 1 opens either way.',
			},
		],
		fallback: 'human',
		preset: automatic,
	},
	{
		name: 'start',
		argument: 'SQUARE',
		about: 'open in line with this square; or random, or fair',
		label: 'Start',
		advanced: true,
		values: [
			{
				value: 'fair',
				label: 'Fair',
				help: 'A board and a start square that make the game about even.',
			},
			{
				value: 'anywhere',
				label: 'Anywhere',
				help: 'Open anywhere, which is worth about 17 points. Classic rules get a random marker.',
			},
			{
				value: 'random',
				label: 'Random',
				help: 'The first move lines up with a random square.',
			},
		],
		fallback: 'anywhere',
		preset: 'fair',
		read: squeezed,
	},
	thinkOption,
];
