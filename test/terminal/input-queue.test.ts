import {setImmediate} from 'node:timers/promises';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {InputQueue} from '../../source/terminal/input-queue.js';
import {keys} from '../support/keys.js';

const {up, escape} = keys;
const [start, end] = ['\u001B[200~', '\u001B[201~'];

beforeEach(() => vi.useFakeTimers({toFake: ['setTimeout']}));
afterEach(() => vi.useRealTimers());

/** What a queue hands over for some chunks. A number is a silence of that many milliseconds. */
async function handed(...chunks) {
	let seen = '';
	const queue = new InputQueue({
		onInput: ({key, control}) => (seen += key ?? `<${control}>`),
		onFlood: () => (seen += '<refused>'),
	});
	const drained = async () => {
		for (let before; before !== seen;) {
			before = seen;
			for (let turn = 0; turn < 10; turn++) await setImmediate();
		}
	};

	for (const chunk of chunks) {
		if (typeof chunk === 'string') {
			queue.push(chunk);
		} else {
			vi.advanceTimersByTime(chunk);
			await drained();
		}
	}

	await drained();
	return seen;
}

test('Esc alone is a key after a wait, and half a sequence is dropped', async () => {
	expect(await handed(escape, '[A', escape, 'b', escape, 30, '\u001B[1;', 30, 'x')).toBe(`${up}${escape}x`);
});

test('keys come one at a time', () => {
	const onInput = vi.fn();
	new InputQueue({onInput}).push('abc');
	expect(onInput.mock.calls).toEqual([[{key: 'a'}]]);
});

test('a script is not lost, however long it runs', async () => {
	const script = ['j10\r'.repeat(250), 0, 'j10\r'.repeat(250), up.repeat(3000)];
	expect(await handed(...script)).toBe(script.filter(Boolean).join(''));
});

test('Ctrl-C does not wait for a long script', async () => {
	expect(await handed(`${'x'.repeat(900)}\u0003`)).toBe(`${'x'.repeat(100)}<interrupt>`);
});

test('a short paste is typed, without the keys in it that are not text', async () => {
	expect(await handed(`a${start}11`, 500, `22\u0003\u000E${up}\n${end}b`)).toBe('a1122\rb');
});

test('none of a long paste is typed, and the keys around it are', async () => {
	expect(await handed('a', `${start}1122\n`, 'q'.repeat(400), 900, 'q'.repeat(9000), `${end}b`)).toBe(
		'a<refused>b',
	);
});

test('a paste that is never closed does not hold the keys for good', async () => {
	expect(await handed(`${start}12`, 1000, up)).toBe(`12${up}`);
});

test('an unmarked flood is refused until it stops, though Ctrl-C gets through', async () => {
	expect(await handed('q'.repeat(4000), 100, 'q\u0003q', 100, 'q', 200, 'b')).toBe('<refused><interrupt>b');
});
