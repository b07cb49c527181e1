// MTD(f) at the root: null-window tests close in on the value from a guess, until the bounds meet.

/** Tells on which side of `target` a move's value lies: by a lower bound if it reaches it, else by an upper one. */
export type NullWindowTest = (rank: number, target: number) => number;

/** A first move, and what the tests so far have shown of its value. */
export type RootMove = {readonly rank: number; lower: number; upper: number};

/** The search for the best of some moves. If it is broken off, it goes on later from the same test. */
export type RootSearch = {
	/** In the order that breaks ties. Searches may share a move, and so what is known of it. */
	readonly rootMoves: readonly RootMove[];
	/** The move to test first: the last to reach a target, or else the likeliest. */
	leader: RootMove;
	/** The value to test next. */
	target: number;
	/** How far the target moves while the answers agree, in points on a usual board. */
	stride: number;
	/** Targets to settle before any other. */
	readonly outerTargets: number[];
};

const firstStride = 0.5;
const strideGrowth = 1.4;
/** In points on a usual board. A test this far from the value costs a small share of one that is close to it. */
const outerMargins = [40, 24];

/** A move of which nothing is known. */
export function untested(rank: number): RootMove {
	return {rank, lower: -Infinity, upper: Infinity};
}

/** A search that starts from a guess at the best move and its value. */
export function startRootSearch(rootMoves: readonly RootMove[], rank: number, target: number): RootSearch {
	const leader = rootMoves.find(move => move.rank === rank)!;
	return {rootMoves, leader, target, stride: firstStride, outerTargets: []};
}

/** The same search, but it first closes in on its guess from both sides, so that it soon has bounds to show. */
export function fromOutside(search: RootSearch, scale: number): RootSearch {
	const margins = outerMargins.map(margin => Math.ceil(margin * scale));
	return {
		...search,
		outerTargets: margins.flatMap(margin => [search.target - margin, search.target + margin]),
	};
}

/** The least that the best move can be worth. */
export function floorOf(rootMoves: readonly RootMove[]): number {
	return Math.max(...rootMoves.map(move => move.lower));
}

/** The most that the best move can be worth. */
export function ceilingOf(rootMoves: readonly RootMove[]): number {
	return Math.max(...rootMoves.map(move => move.upper));
}

/** Whether a move is worth `target` or more. It is tested only if its bounds leave that open. */
function attains(move: RootMove, target: number, test: NullWindowTest): boolean {
	if (move.lower < target && target <= move.upper) {
		// A whole number that came by way of Infinity is still a float to V8, and would slow every search.
		const bound = test(move.rank, target | 0);
		// A selective search can contradict itself. The clamps keep its bounds in order.
		if (bound >= target) move.lower = Math.min(bound, move.upper);
		else move.upper = Math.max(bound, move.lower);
	}

	return move.lower >= target;
}

/** Whether any move is worth `target` or more. The first that is found takes the lead. */
function settle(search: RootSearch, target: number, test: NullWindowTest): boolean {
	const found = [search.leader, ...search.rootMoves].find(move => attains(move, target, test));
	search.leader = found ?? search.leader;
	return found !== undefined;
}

/**
 * Tests one target after another until the floor meets the ceiling, and returns that value. The stride grows, so that
 * a bad guess costs few tests, but no step goes past the middle of the gap.
 */
export function searchRoot(
	search: RootSearch,
	scale: number,
	test: NullWindowTest,
	onNarrowed?: () => void,
): number {
	const {rootMoves, outerTargets} = search;
	while (outerTargets.length > 0) {
		settle(search, outerTargets[0]!, test);
		outerTargets.shift();
		onNarrowed?.();
	}

	let lower = floorOf(rootMoves);
	let upper = ceilingOf(rootMoves);
	while (lower < upper) {
		const isReached = settle(search, Math.max(lower + 1, Math.min(upper, search.target)), test);
		lower = floorOf(rootMoves);
		upper = ceilingOf(rootMoves);
		if (lower < upper) onNarrowed?.();
		const stride = Math.ceil(search.stride * scale);
		const middle = Math.ceil((lower + upper) / 2);
		search.stride *= strideGrowth;
		search.target = isReached ? Math.min(middle, lower + stride) : Math.max(middle, upper + 1 - stride);
	}

	return lower;
}

/** The first of the moves that have the best value, which no guess or timing can change. */
export function firstBest(rootMoves: readonly RootMove[], value: number, test: NullWindowTest): RootMove {
	return rootMoves.find(move => attains(move, value, test))!;
}
