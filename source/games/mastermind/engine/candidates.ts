import type {Packed} from './codes.js';

/** Order matters only until the best guess has been met, and it is nearly always among the first few. */
const takenInOrder = 16;

/** A guess, a floor under the cost of a set if it comes first, and an estimate of that cost. */
export type Candidate = {readonly guess: Packed; readonly floor: number; readonly estimate: number};

/** The guesses that might solve a set for less than some limit. */
export type Candidates = {
	readonly list: Candidate[];
	/** Every guess that is not listed costs at least this, or no less than one that is. */
	readonly floorOfRest: number;
	/** The most parts that any guess makes. */
	readonly branches: number;
};

/** The candidate to try at `turn`, where turns count up from 0. This sorts no more of the list than it must. */
export function candidateAt(list: Candidate[], turn: number): Candidate {
	let best = turn;
	if (turn < takenInOrder) {
		for (let index = turn + 1; index < list.length; index++) {
			if (list[index]!.estimate < list[best]!.estimate) best = index;
		}
	}

	const candidate = list[best]!;
	list[best] = list[turn]!;
	list[turn] = candidate;
	return candidate;
}
