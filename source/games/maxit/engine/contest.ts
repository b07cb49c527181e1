/** Tells on which side of `target` a move's value lies: by a lower bound if it reaches it, else by an upper one. */
export type Test = (rank: number, target: number) => number;

/** The first moves to choose among, as ranks, in the order that breaks ties. */
export type Group = readonly number[];

/** The likely best move of a group, and its likely value. */
export type Guess = {readonly rank: number; readonly value: number};

/** A first move, and what the tests so far have shown of its value. */
export type Move = {readonly rank: number; lower: number; upper: number};

/** The search for the best of some moves. It stays true to what is known if that search is broken off. */
export type Contest = {
	readonly moves: readonly Move[];
	/** The move with the highest lower bound, or the likeliest move while none has one. */
	leader: Move;
};

/** Contests among groups of ranks, each led by its guess. A rank in two groups is one move, tested once. */
export function openContests(groups: readonly Group[], guesses: readonly Guess[]): Contest[] {
	const moves = new Map(groups.flat().map(rank => [rank, {rank, lower: -Infinity, upper: Infinity}]));
	return groups.map((group, index) => ({
		moves: group.map(rank => moves.get(rank)!),
		leader: moves.get(guesses[index]!.rank)!,
	}));
}

/** The most that the best move can be worth. */
export function ceiling({moves}: Contest): number {
	return Math.max(...moves.map(move => move.upper));
}

/** Whether a move is worth `target` or more. It is tested only if its bounds leave that open. */
function attains(move: Move, target: number, test: Test): boolean {
	if (move.lower < target && target <= move.upper) {
		// A whole number that came by way of Infinity is still a float to V8, and would slow every search.
		const bound = test(move.rank, target | 0);
		// A selective search can contradict itself. The clamps keep its bounds in order.
		if (bound >= target) move.lower = Math.min(bound, move.upper);
		else move.upper = Math.max(bound, move.lower);
	}

	return move.lower >= target;
}

/**
 * Tests one target after another, from `guess`, until the leader's lower bound meets the ceiling. The stride
 * grows while the answers agree, so that a bad guess costs few tests, and the gap is halved once they differ.
 */
export function decide(contest: Contest, guess: number, scale: number, test: Test): void {
	let target = guess;
	for (let stride = scale / 2; contest.leader.lower < ceiling(contest); stride *= 1.4) {
		const winner = [contest.leader, ...contest.moves].find(move => attains(move, target, test));
		if (winner && winner.lower > contest.leader.lower) contest.leader = winner;
		const {lower} = contest.leader;
		const upper = ceiling(contest);
		if (upper === Infinity) target = lower + Math.ceil(stride);
		else if (lower === -Infinity) target = upper + 1 - Math.ceil(stride);
		else target = Math.ceil((lower + upper) / 2);
	}
}

/** Hands the lead of a decided contest to the first of its best moves, which no guess or timing can change. */
export function breakTie(contest: Contest, test: Test): void {
	contest.leader = contest.moves.find(move => attains(move, contest.leader.lower, test))!;
}
