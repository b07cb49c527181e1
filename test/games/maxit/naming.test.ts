import {expect, test} from 'vitest';
import {written} from '../../../source/common/message.js';
import {takingOf} from '../../../source/games/maxit/coach/forecast.js';
import {naming} from '../../../source/games/maxit/coach/naming.js';

const position = {size: 3, cells: [7, 7, 7, 4, 5, 6, 1, 2, 3], current: null, reach: 'both'};
const [a1, a2, a3, b1, b2] = [0, 1, 2, 3, 4].map(square => takingOf(position, square));

test("a square is given once, and the better move's only when it is revealed", () => {
	const {name, reveal} = naming(position, 'b2');
	const words = [name(b1), name(b2), name(b1), reveal(b2)];
	expect(words.map(written)).toEqual(['4 at b1', 'the 5', 'the 4', '5 at b2']);
});

test('equal numbers are told apart without giving a square twice, or the better move away', () => {
	const {name, reveal} = naming(position, 'a3');
	const words = [name(a3), name(a1), name(a1), name(a2), name(a1), reveal(a3), name(a2)];
	expect(words.map(written)).toEqual([
		'one of the 7s',
		'7 at a1',
		'the same 7',
		'7 at a2',
		'the earlier 7',
		'7 at a3',
		'the earlier 7',
	]);
});
