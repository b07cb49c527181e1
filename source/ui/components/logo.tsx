import type {ReactNode} from 'react';
import type {Size} from '../../terminal/surface.js';
import {pixels} from '../text.js';
import {styled, tones} from '../theme.js';
import {Picture} from './picture.js';

// prettier-ignore
const letters = [
	['##     ##', '###   ###', '#### ####', '## ### ##', '##  #  ##', '##     ##', '##     ##', '##     ##'],
	['  ####  ',  ' ###### ',  '##    ##',  '##    ##',  '########',  '########',  '##    ##',  '##    ##'],
	['##    ##',  '###  ###',  ' ###### ',  '  ####  ',  '  ####  ',  ' ###### ',  '###  ###',  '##    ##'],
	['######',    '######',    '  ##  ',    '  ##  ',    '  ##  ',    '  ##  ',    '######',    '######'],
	['########',  '########',  '   ##   ',  '   ##   ',  '   ##   ',  '   ##   ',  '   ##   ',  '   ##   '],
];
const inks = [tones.players[0], tones.good, tones.accent, tones.players[1], 98];

/** The room that the logo takes at scale 1. */
export const logoSize: Size = {columns: 47, rows: 4};

/** The product's name in large letters; at scale 0, in ordinary ones. */
export function Logo({scale}: {readonly scale: number}): ReactNode {
	const drawn = letters.map((letter, index) => {
		const lit = (x: number, y: number): boolean =>
			letter[Math.floor(y / scale)]![Math.floor(x / scale)] === '#';
		const lines =
			scale === 0 ? ['MAXIT'.charAt(index)] : pixels(letter[0]!.length * scale, logoSize.rows * scale, lit);
		return lines.map(line => styled(line, {ink: inks[index], bold: scale === 0}));
	});
	const gap = ' '.repeat(Math.max(1, 2 * scale));
	return <Picture lines={drawn[0]!.map((_, row) => drawn.map(lines => lines[row]).join(gap))} />;
}
