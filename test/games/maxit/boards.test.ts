import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {valueMoves} from '../../../source/games/maxit/engine/index.js';
import {legalSquares} from '../../../source/games/maxit/position.js';
import {effort, viewOf} from '../../support/matches.js';

function openings(name, rules) {
	const {position} = viewOf('maxit', {board: readFileSync(`fixtures/boards/${name}.txt`, 'utf8'), rules});
	return valueMoves(position, legalSquares(position), effort).map(({value}) => value);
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
