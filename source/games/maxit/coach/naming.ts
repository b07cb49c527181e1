import type {Message} from '../../../common/message.js';
import type {Position} from '../position.js';
import {spot, type Taking} from './forecast.js';

/** Puts the takings of one reason into words. They must be called for in the order in which they are read. */
export type Naming = {
	/** Gives a square the first time, and after that only its number. The better move's square is kept back. */
	readonly name: (taking: Taking) => Message;
	/** Gives the better move with its square. */
	readonly reveal: (taking: Taking) => Message;
};

/** The naming for a reason about a position. Where two squares have one number, its words tell which is meant. */
export function naming({cells}: Position, better: string): Naming {
	const named = new Set<string>();
	/** For each number, the square that was last given with it. */
	const latest = new Map<number, string>();

	function reveal(taking: Taking): Message {
		named.add(taking.name);
		latest.set(taking.number, taking.name);
		return spot(taking);
	}

	function name(taking: Taking): Message {
		const {number} = taking;
		const isKeptBack = taking.name === better;
		if (!isKeptBack && !named.has(taking.name)) return reveal(taking);
		if (cells.filter(cell => cell === number).length === 1) return `the ${number}`;
		if (isKeptBack) return `one of the ${number}s`;
		return latest.get(number) === taking.name ? `the same ${number}` : `the earlier ${number}`;
	}

	return {name, reveal};
}
