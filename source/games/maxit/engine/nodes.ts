// Counts nodes in a module variable, which is quicker than a call on the deadline at every node.
import {untilOver, type Deadline} from '../../../search/deadline.js';

/** Roughly how many nodes the searches visit in a millisecond. */
export const nodesPerMs = 5000;

const batch = 256;

let visited = 0;
let account: Deadline;

/** Counts a node, and now and then breaks off the search if its deadline is over. */
export function visit(): void {
	visited = (visited + 1) | 0;
	if ((visited & (batch - 1)) === 0) account.spend(batch);
}

/** The nodes of this search so far, wrapping round at 32 bits. */
export function visits(): number {
	return visited;
}

/** Runs a search on a deadline's account, and tells whether it finished. */
export function runUntil(deadline: Deadline, search: () => void): boolean {
	visited = 0;
	account = deadline;
	let finished = false;
	untilOver(() => {
		search();
		finished = true;
	});
	untilOver(() => deadline.spend(visited & (batch - 1)));
	return finished;
}
