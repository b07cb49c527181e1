import {setImmediate, setTimeout as sleep} from 'node:timers/promises';
import fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import {InputQueue} from '../../source/terminal/input-queue.js';
import {parseInput} from '../../source/terminal/keys.js';
import {keys} from '../support/keys.js';

const {up, down, home, end, enter, escape, backspace} = keys;

test.each([
	['b2\r', ['b', '2', enter]],
	['\n\r\n\u001BOM', [enter, enter, enter]],
	['\b\u007F', [backspace, backspace]],
	['\u001BOA\u001B[1;5B\u001B[1~\u001B[4;2~', [up, down, home, end]],
	['\u001B[25;5~\u001B[[A\u001BOP\u001B[I\u0001\u200D\u0301\u009Bx', ['x']],
	['\u000E\u0012иé日😀', ['\u000E', '\u0012', 'и', 'é', '日', '😀']],
	['\u001B[200~a1\u001B[201~', ['a', '1']],
	['\u001B[<0;5;9m\u001B[<64;5;9M\u001B[M !q', []],
	['\u001Bq\u001B\u001B[A', [escape, 'q', escape, up]],
])('%j', (text, wanted) => {
	expect(parseInput(text)).toEqual({inputs: wanted.map(key => ({key})), rest: ''});
});

test('clicks and job-control keys are no keys', () => {
	expect(parseInput('\u001B[<0;5;9M\u0003').inputs).toEqual([{click: {x: 4, y: 8}}, {control: 'interrupt'}]);
});

test('input reads the same wherever it is split', () => {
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
		),
	);
	fc.assert(
		fc.property(pieces, fc.nat(), (parts, cut) => {
			const text = parts.join('');
			const first = parseInput(text.slice(0, cut % (text.length + 1)));
			const second = parseInput(first.rest + text.slice(cut % (text.length + 1)));
			expect([...first.inputs, ...second.inputs]).toEqual(parseInput(text).inputs);
		}),
	);
});

test('Esc alone is a key after a wait, and half a sequence is dropped', async () => {
	const seen = [];
	const queue = new InputQueue(({key}) => seen.push(key));
	for (const chunk of [escape, '[A', escape]) queue.push(chunk);
	await vi.waitFor(() => expect(seen).toEqual([up, escape]), 20_000);
	queue.push('\u001B[1;');
	await sleep(60);
	await setImmediate();
	queue.push('x');
	await vi.waitFor(() => expect(seen).toEqual([up, escape, 'x']), 20_000);
});

test('keys come one at a time, and Ctrl-C does not wait for a huge paste', async () => {
	const seen = [];
	const queue = new InputQueue(input => seen.push(input));
	queue.push('x'.repeat(100_000));
	queue.push('\u0003');
	await setImmediate();
	expect(seen).toHaveLength(1);
	await vi.waitFor(() => expect(seen.at(-1)).toEqual({control: 'interrupt'}), 20_000);
	expect(seen.length).toBeLessThan(200);
});
