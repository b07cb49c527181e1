import {findGame} from '../../source/games/registry.js';
import {range} from '../../source/common/words.js';
import {engine} from './matches.js';

/** A level's puzzles from twenty seeds. */
export const puzzlesOf = (id, level) =>
	Promise.all(range(1, 20).map(seed => engine(findGame(id), {kind: 'puzzle', level, seed: `s${seed}`}, {})));
