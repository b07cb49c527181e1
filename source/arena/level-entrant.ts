import {setImmediate as nextTurn} from 'node:timers/promises';
import type {Computer} from '../games/computer.js';
import type {Game} from '../games/game.js';
import {newSeed} from '../common/random.js';
import type {EngineClient} from '../match/engine-client.js';
import {noHelpers} from '../search/parallel.js';
import {startSearch} from '../threads/run-job.js';
import type {Entrant, TimedMove} from './entrant.js';

/** After a move that held this thread for so many milliseconds, other games and Ctrl-C get their turn. */
const longMoveMs = 5;

/** One of a game's own levels, which chooses on this thread. Only the expert has any use for the time. */
export function levelEntrant(name: string, level: string, computer: Computer, thinkMs: number): Entrant {
	const limits = {ms: thinkMs, cancelled: () => false, helpers: noHelpers};
	return {
		name,
		async move(view, _ply, random) {
			const started = performance.now();
			const reply = computer.choose(view, level, random, startSearch(computer.engine, [], limits));
			const ms = performance.now() - started;
			if (ms >= longMoveMs) await nextTurn();
			return {...reply, ms};
		},
	};
}

/**
 * The expert, which searches with the engine of its slot. Its limit is in nodes, so its moves depend neither on the
 * machine's load nor on the games before, and any game can be played again.
 */
export function expertEntrant(
	name: string,
	game: Game,
	engines: readonly EngineClient[],
	nodes: number,
): Entrant {
	return {
		name,
		async move(view, ply, random, {slot, signal}) {
			const started = performance.now();
			const job = {kind: 'choose', view, level: 'expert', seed: newSeed(random), ply} as const;
			const reply = await engines[slot]!(game, job, {nodes, signal});
			signal.throwIfAborted();
			return {...reply!, ms: performance.now() - started};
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
		async move(view, ply, random, fixture) {
			const key = JSON.stringify(position.format(view));
			const found = known.get(key);
			if (found) return {...found, ms: 0};
			const timed = await entrant.move(view, ply, random, fixture);
			if (known.size < most) known.set(key, timed);
			return timed;
		},
	};
}
