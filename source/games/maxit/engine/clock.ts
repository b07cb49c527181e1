const outOfTime = new Error('The search ran out of time.');
const pollMask = 255;

/** Nodes visited so far, wrapping round at 32 bits. A typed array keeps the count off the heap. */
export const visited = new Int32Array(1);
let polls = 0;
let isOver = (): boolean => false;

function poll(): void {
	polls++;
	if (isOver()) throw outOfTime;
}

/** Counts a node, and now and then breaks off the search if its time is over. */
export function visit(): void {
	if (((visited[0] = (visited[0]! + 1) | 0) & pollMask) === 0) poll();
}

/** Runs a search until it ends or `over` is true, and returns the number of nodes that it visited. */
export function runUntil(over: () => boolean, search: () => void): number {
	visited[0] = polls = 0;
	isOver = over;
	try {
		search();
	} catch (error) {
		if (error !== outOfTime) throw error;
	}

	return polls * (pollMask + 1) + (visited[0] & pollMask);
}
