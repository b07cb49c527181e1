import type {Reader} from '../plain/dialogue.js';
import {isSpoken, type Host} from './host.js';

/** Who reads what a host prints. */
export function readerOf(host: Host): Reader {
	const {isTTY, columns} = host.stdout;
	// A terminal that does not know its width says 0.
	return {spoken: isSpoken(host), columns: isTTY && columns ? columns : undefined};
}
