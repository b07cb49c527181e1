import type {Computer, Reply} from '../games/computer.js';
import type {Game} from '../games/game.js';
import type {Random} from '../common/random.js';
import {startSearch, type RunOptions} from '../threads/run-job.js';
import type {Entrant, TimedMove} from './entrant.js';

/** What a game's levels play with. */
export type LevelOptions = {readonly computer: Computer; readonly search: RunOptions};

/** One of a game's own levels, which searches on this thread. */
export function levelEntrant(name: string, level: string, {computer, search}: LevelOptions): Entrant {
	const choose = (view: unknown, random: Random): Reply =>
		computer.choose(view, level, random, startSearch(computer.engine, [], search));
	return {
		name,
		move(view, _ply, random) {
			const started = performance.now();
			return {...choose(view, random), ms: performance.now() - started};
		},
	};
}

/**
 * An entrant that is asked about a position only once. When `most` are held it takes no more, since those that
 * come up early are the common ones.
 */
export function memoised(entrant: Entrant, {position}: Game, most = 20_000): Entrant {
	const known = new Map<string, TimedMove>();
	return {
		name: entrant.name,
		async move(view, ply, random) {
			const key = JSON.stringify(position.format(view));
			const found = known.get(key);
			if (found) return {...found, ms: 0};
			const timed = await entrant.move(view, ply, random);
			if (known.size < most) known.set(key, timed);
			return timed;
		},
	};
}
