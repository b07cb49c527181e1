import {newSeed} from '../common/random.js';
import {refuse} from '../common/refusal.js';
import {listed, quoted} from '../common/words.js';
import {levelNamed, levelsOf} from '../games/levels.js';
import {dealtRange} from '../games/maxit/boards.js';
import type {MaxitState} from '../games/maxit/rules.js';
import {usualThinkMs} from '../games/options.js';
import type {EngineClient} from '../match/engine-client.js';
import {noHelpers} from '../search/parallel.js';
import {inlineClient} from '../threads/inline-client.js';
import {checkLimit} from './analyse.js';
import {checkedPosition, isOver, type Position} from './positions.js';

/** How a level makes its move. */
export type LevelOptions = {
	/** Fixes the level's random choices. */
	seed?: string | number;
	/** The expert's most time, in milliseconds: a second by default. */
	ms?: number;
};

/** The other levels are done before a message to another thread would be. */
const onThisThread = inlineClient(() => noHelpers);

/**
 * A level's slips are in proportion to the range of the deal's numbers, and a position has lost those that were
 * taken. So that the level does not sharpen as the large ones go, what could be a random deal is given its extremes.
 */
function withDealtRange(state: MaxitState): MaxitState {
	const {cells, reach} = state.position;
	const [least, most] = dealtRange[reach === 'both' ? 'standard' : 'classic'];
	const square = cells.indexOf(null);
	const fitsRange = cells.every(cell => cell === null || (cell >= least && cell <= most));
	if (square === -1 || !fitsRange) return state;
	return {...state, captures: [least, most].map(value => ({square, value, seat: 0}))};
}

/** The move that one of a game's levels makes. Only the expert uses the engine that is given. */
export async function levelMoveWith(
	engine: EngineClient,
	given: Position,
	name: string,
	{seed = newSeed(), ms = usualThinkMs}: LevelOptions,
): Promise<string> {
	const {game, view, position} = checkedPosition(given);
	const level = levelNamed(game, String(name));
	if (level === undefined)
		refuse(`${quoted(String(name))} is no level of ${game.title}; use ${listed(levelsOf(game))}.`);
	checkLimit('ms', ms);
	if (isOver(position)) refuse('The game is over.');
	const isExpert = level === 'expert';
	const client = isExpert ? engine : onThisThread;
	const seen = game.id === 'maxit' && !isExpert ? withDealtRange(view as MaxitState) : view;
	const reply = await client(game, {kind: 'choose', view: seen, level, seed: String(seed), ply: 0}, {ms});
	return reply!.move;
}
