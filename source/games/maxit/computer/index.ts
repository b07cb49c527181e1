import {bestReply, type Computer} from '../../computer.js';
import {pick, pickBest, type Random} from '../../../common/random.js';
import {engine} from '../engine/index.js';
import {drill} from './drills.js';
import {balance} from './fair.js';
import {levels, type Skill} from './levels.js';
import {bestWithin, lookAhead} from '../minimax.js';
import {squareName} from '../notation.js';
import {legalSquares, type Position} from '../position.js';
import {puzzle} from './puzzles.js';
import {spreadOf, type MaxitState} from '../rules.js';

const usualSpread = 30;
const fineness = 2 ** 30;

/** Gumbel noise, under which close numbers are often confused and distant ones seldom. */
function slip(random: Random): number {
	return -Math.log(-Math.log((random(fineness) + 0.5) / fineness));
}

function inStyle(state: MaxitState, {depth, noise}: Skill, random: Random): number {
	const {position} = state;
	if (noise === 0) return pick(bestWithin(position, depth).squares, random);
	const scale = (noise * spreadOf(state)) / usualSpread;
	const gain = lookAhead(position);
	return pickBest(legalSquares(position), square => gain(square, depth) + scale * slip(random), random);
}

function squareOf(state: MaxitState, level: string, random: Random): number {
	const {position} = state;
	if (level === 'random') return pick(legalSquares(position), random);
	if (level === 'greedy') return pickBest(legalSquares(position), square => position.cells[square]!, random);
	return inStyle(state, levels.find(({name}) => name === level)!.style!, random);
}

/** Maxit's engine, its opponents, its fair deals and its puzzles. */
export const computer: Computer<Position, MaxitState> = {
	engine,
	choose: (state, level, random, search) =>
		level === 'expert'
			? bestReply(engine.analyse(state, search))
			: {move: squareName(state.position.size, squareOf(state, level, random)), proven: false},
	balance: (deal, random, search) =>
		balance(deal, random, (position, moves) => engine.analyse({position, captures: []}, {...search, moves})),
	puzzle,
	drill,
};
