import {expect, test, vi} from 'vitest';
import {engine} from '../../../source/games/tic-tac-toe/engine.js';
import {emptyGrid} from '../../../source/games/tic-tac-toe/rules.js';
import {searchOf} from '../../support/matches.js';

test('a search that is cancelled still answers', () => {
	const cancelled = vi.fn(() => true);
	const search = searchOf('tictactoe', [], {cancelled});
	// Only a process's first search does enough work to look at the clock, so this one is made to seem as long.
	const deadline = {spend: () => search.deadline.spend(engine.nodesPerMs)};
	expect(engine.analyse(emptyGrid, {...search, deadline})).toMatchObject([{value: 0}]);
	expect(cancelled).toHaveBeenCalled();
});
