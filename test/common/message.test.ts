import {expect, test} from 'vitest';
import {joined, message, spoken, square, written} from '../../source/common/message.js';
import {codePart} from '../../source/games/mastermind/notation.js';

test('a code is written in digits and spoken in colours, and a count stays a number', () => {
	const words = joined([message`${codePart('125')} leaves ${125}`, square('b2')], '; ');
	expect([written(words), spoken(words)]).toEqual(['125 leaves 125; b2', 'red green pink leaves 125; b2']);
});
