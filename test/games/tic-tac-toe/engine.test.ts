import {expect, test} from 'vitest';
import {engine} from '../../../source/games/tic-tac-toe/engine.js';
import {emptyGrid} from '../../../source/games/tic-tac-toe/rules.js';
import {searchOf} from '../../support/matches.js';

// Only a first search does enough work to look at the clock, so this test has a file to itself.
test('a first search that is cancelled does not throw', () => {
	const search = searchOf('tictactoe', [], {cancelled: () => true});
	expect(engine.analyse(emptyGrid, search)).toMatchObject([{value: 0}]);
});
