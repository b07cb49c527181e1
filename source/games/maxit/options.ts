import {described, opponentOption, thinkOption, type Option} from '../options.js';
import {range, squeezed} from '../words.js';
import {sizes} from './rules.js';

/** Maxit's settings. The deal checks the size and the start, since they depend on the board. */
export const options: readonly Option[] = [
	opponentOption({
		random: 'Takes any legal number.',
		greedy: 'Takes the largest number, whatever it leaves you.',
		smart: 'Looks four moves ahead.',
		expert: 'The full engine. Says when its play is proven perfect.',
	}),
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
		about: 'play this board: whole numbers, a row a line',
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
		about: 'who moves first: human or computer',
		label: 'First move',
		values: [
			{value: 'human', label: 'You', help: 'Moving first is usually an advantage.'},
			{value: 'computer', label: 'Computer', help: 'A harder game: the computer opens.'},
		],
		fallback: 'human',
	},
	{
		name: 'start',
		argument: 'SQUARE',
		about: 'open in line with this square, or random',
		label: 'First square',
		values: [
			{value: 'anywhere', label: 'Any', help: 'A free first move, or under classic rules a random marker.'},
			{
				value: 'random',
				label: 'Random',
				help: 'A fairer game: the first move lines up with a random square.',
			},
		],
		fallback: 'anywhere',
		read: squeezed,
	},
	thinkOption,
];
