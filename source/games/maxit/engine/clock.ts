const pollMask = 255;

class OutOfTime extends Error {}

let visited = 0;
let polls = 0;
let isOver: () => boolean;

function poll(): void {
	polls++;
	if (isOver()) throw new OutOfTime();
}

/** Counts a node, and now and then breaks off the search if its time is over. */
export function visit(): void {
	visited = (visited + 1) | 0;
	if ((visited & pollMask) === 0) poll();
}

/** The nodes of this search so far, wrapping round at 32 bits. */
export function visits(): number {
	return visited;
}

/** Runs a search until it ends or `over` is true, and returns the number of nodes that it visited. */
export function runUntil(over: () => boolean, search: () => void): number {
	visited = polls = 0;
	isOver = over;
	try {
		search();
	} catch (error) {
		if (!(error instanceof OutOfTime)) throw error;
	}

	return polls * (pollMask + 1) + (visited & pollMask);
}
