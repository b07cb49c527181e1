import {refuse} from '../../common/refusal.js';
import {positionFormat} from './json.js';
import type {MaxitState} from './rules.js';

function parsed(text: string): {game?: unknown; position?: unknown} {
	try {
		return JSON.parse(text) as object;
	} catch {
		refuse('Not a position: it must be one object of JSON.');
	}
}

/** Reads a position of Maxit as a bot gets it, or the first position of an arena's game. Throws a `Refusal`. */
export function parseJsonBoard(text: string): MaxitState {
	const data = parsed(text);
	const position = (data.position ?? data) as typeof data;
	if ((position.game ?? 'maxit') !== 'maxit') refuse('it is no position of Maxit.');
	return positionFormat.parse(position);
}
