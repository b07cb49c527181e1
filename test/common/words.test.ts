import {expect, test} from 'vitest';
import {attempt} from '../../source/common/refusal.js';
import {counted, listed, quoted, signed, wrapped} from '../../source/common/words.js';

test('quoted text loses its control characters and is cut short', () => {
	expect(quoted('a\u001B[2J\u009B\u202Eb\n')).toBe('"a[2Jb"');
	expect(quoted('x'.repeat(1e6))).toBe(`"${'x'.repeat(24)}…"`);
});

test('counts, lists and signs read as English', () => {
	expect([counted(1, 'code'), counted(1_000_000, 'code')]).toEqual(['1 code', '1,000,000 codes']);
	expect([listed(['a']), listed(['a', 'b', 'c'])]).toEqual(['a', 'a, b or c']);
	expect([-1, 0, 1].map(signed)).toEqual(['-1', '0', '+1']);
});

test('attempt lets a bug through', () => {
	expect(() => attempt(() => null.missing)).toThrow(TypeError);
});

test('a line is broken between words, and a word that is too long stays whole', () => {
	expect(wrapped('one two  three', 8)).toEqual(['one two', 'three']);
	expect(wrapped('unbreakable by any unbreakable', 8)).toEqual(['unbreakable', 'by any', 'unbreakable']);
});
