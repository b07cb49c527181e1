import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {abandoned, parseInput} from '../../source/terminal/keys.js';
import {keys} from '../support/keys.js';

const {up, down, home, end, enter, escape, backspace} = keys;

test.each([
	['b2\r', ['b', '2', enter]],
	['\n\r\n\u001BOM', [enter, enter, enter]],
	['\b\u007F', [backspace, backspace]],
	['\u001BOA\u001B[1;5B\u001B[1~\u001B[4;2~', [up, down, home, end]],
	['\u001B[25;5~\u001B[[A\u001BOP\u001B[I\u0001\u200D\u0301\u009Bx', ['x']],
	['\u000E\u0012иé日😀', ['\u000E', '\u0012', 'и', 'é', '日', '😀']],
	['\u001B[<0;5;9m\u001B[<64;5;9M\u001B[M !q', []],
	['\u001B]11;rgb:0/0/0\u0007\u001BP>|xterm\u001B\\\u001B[?1;2cx', ['x']],
	['\u001B[1;\r', [enter]],
])('%j', (text, wanted) => {
	expect(parseInput(text)).toEqual({inputs: wanted.map(key => ({key})), rest: ''});
});

test.each([
	...['b', 'f', 'B', 'и', '\u007F', '\r', '\u000E', '\u001B[D', '\u001BOD', '\u001B[3~'],
	...['[1;3D', '[1;9C', '[3;7~', '[3$', '[3^', '[7@', '\u001B[3$'],
])('Esc and then %j is ignored, and the next key is not', rest => {
	expect(parseInput(`${escape}${rest}x`)).toEqual({inputs: [{key: 'x'}], rest: ''});
});

test.each(['\u0003', '\u001A', '\f', '\u001B[<0;1;1M', '\u001B[200~'])('Esc before %j is a key', next => {
	expect(parseInput(escape + next).inputs).toEqual([{key: escape}, ...parseInput(next).inputs]);
});

test('each Esc that nothing follows is a key, and half a sequence is none', () => {
	const alone = text => abandoned(parseInput(text).rest).length + parseInput(text).inputs.length;
	expect([escape, escape.repeat(2), escape.repeat(3), '\u001B[1;', '\u001BO'].map(alone)).toEqual([
		1, 2, 3, 0, 0,
	]);
});

test('clicks and job-control keys are no keys', () => {
	expect(parseInput('\u001B[<0;5;9M\u0003').inputs).toEqual([{click: {x: 4, y: 8}}, {control: 'interrupt'}]);
});

test('input reads the same wherever it is split', async () => {
	const pieces = fc.array(
		fc.constantFrom(
			up,
			home,
			'a',
			enter,
			'\u001B[<0;12;3M',
			'\u001B[25;5~',
			'\u001BOB',
			'\u001B[M q!',
			'\u001B[[B',
			'\u001Bb',
			'\u001B\u001B[D',
			'\u001B[3$',
			'\u001B[200~',
			'\u001B[2;4R',
		),
	);
	await fc.assert(
		fc.property(pieces, fc.nat(), (parts, cut) => {
			const text = parts.join('');
			const first = parseInput(text.slice(0, cut % (text.length + 1)));
			const second = parseInput(first.rest + text.slice(cut % (text.length + 1)));
			expect([...first.inputs, ...second.inputs]).toEqual(parseInput(text).inputs);
		}),
	);
});
