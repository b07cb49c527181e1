import type {Reader} from '../plain/dialogue.js';
import {isSpoken, type Runtime} from './runtime.js';

/** Who reads what a runtime prints. */
export function readerOf(runtime: Runtime): Reader {
	const {isTTY, columns} = runtime.stdout;
	// A terminal that does not know its width says 0.
	return {spoken: isSpoken(runtime), columns: isTTY && columns ? columns : undefined};
}
