import type {Search} from '../../search/engine.js';
import type {Puzzle} from '../computer.js';
import {pick, type Random} from '../../common/random.js';
import {range} from '../../common/words.js';
import {engine} from './engine.js';
import {emptyGrid, freeCells, isQuiet, legalMoves, mark, type Grid} from './rules.js';

/** With fewer marks nobody can force a win yet, and with more no fork is left to find. */
const marksMade = range(2, 5);

function randomGrid(random: Random): Grid {
	return range(1, pick(marksMade, random)).reduce(
		grid => mark(grid, pick(freeCells(grid), random)),
		emptyGrid,
	);
}

/** A quiet grid where some moves force a win, but at most half of them. There are too few of them to have levels. */
export function puzzle(random: Random, search: Search): Puzzle<Grid> {
	for (;;) {
		const view = randomGrid(random);
		if (freeCells(view).length === 0 || !isQuiet(view)) continue;
		const evaluations = engine.analyse(view, {...search, moves: legalMoves(view)});
		const wins = evaluations.filter(({value}) => value > 0);
		if (wins.length > 0 && 2 * wins.length <= evaluations.length)
			return {view, level: 1, solution: wins[0]!.line};
	}
}
