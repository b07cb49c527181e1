import {expect, test} from 'vitest';
import {fixture, movesOf, search} from './engine/support.js';

function openings(name, rules) {
	const position = fixture(name, rules);
	return search(position, {moves: movesOf(position)}).all.map(({value}) => value);
}

test('the first board is won by 17', () => {
	expect(Math.max(...openings('first'))).toBe(17);
});

test.each([
	['patience', 'standard'],
	['knife-edge', 'standard'],
	['classic', 'classic'],
])('one opening wins %s.txt, as its title says', (name, rules) => {
	expect(openings(name, rules).filter(value => value > 0)).toHaveLength(1);
});
