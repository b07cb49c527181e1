import {bitHigh, bitLow, largest, none, numbers, otherSide, reachHigh, reachLow} from './board.js';
import {visit, visited} from './clock.js';
import {burden} from './order.js';
import {pairingBound} from './pairing.js';
import {boundOf, checkOf, isLowerBound, placeOf, probe, settles, store} from './table.js';

const worst = -1_000_000;
const contention = 10;

/**
 * Proves on which side of `target` a position's value lies. A result of `target` or more is a lower bound on the
 * value, and a smaller one is an upper bound.
 */
export function prove(high: number, low: number, side: number, at: number, target: number): number {
	visit();
	let movesHigh = high & reachHigh[side + at]!;
	let movesLow = low & reachLow[side + at]!;
	if ((movesHigh | movesLow) === 0) return 0;
	const top = largest(movesHigh, movesLow);
	const topNumber = numbers[top]!;
	if (topNumber >= target) {
		const floor =
			topNumber - pairingBound(high ^ bitHigh[top]!, low ^ bitLow[top]!, side, topNumber - target);
		if (floor >= target) return floor;
	}

	const check = checkOf(high, low);
	const place = placeOf(high, check);
	let best = worst;
	let first = none;
	if (topNumber >= target) {
		let lightest = Infinity;
		for (let restHigh = movesHigh, restLow = movesLow; (restHigh | restLow) !== 0;) {
			const rank = largest(restHigh, restLow);
			const number = numbers[rank]!;
			if (number < topNumber - contention) break;
			restHigh ^= bitHigh[rank]!;
			restLow ^= bitLow[rank]!;
			if (rank !== top && number >= target) {
				const floor =
					number - pairingBound(high ^ bitHigh[rank]!, low ^ bitLow[rank]!, side, number - target);
				if (floor >= target) return floor;
			}
			const entry = probe(place, check, rank);
			if (settles(entry, target)) {
				if (isLowerBound(entry)) return boundOf(entry);
				continue;
			}

			const weight = burden(high, low, side, rank);
			if (weight < lightest) {
				lightest = weight;
				first = rank;
			}
		}
	}

	for (let rank = first === none ? top : first; rank !== none; rank = largest(movesHigh, movesLow)) {
		movesHigh ^= bitHigh[rank]!;
		movesLow ^= bitLow[rank]!;
		const entry = probe(place, check, rank);
		let value = boundOf(entry);
		if (!settles(entry, target)) {
			const before = visited[0]!;
			const number = numbers[rank]!;
			value =
				number -
				prove(high ^ bitHigh[rank]!, low ^ bitLow[rank]!, side ^ otherSide, rank, number - target + 1);
			const work = (visited[0]! - before) | 0;
			if (work > 1) store(place, check, rank, value, value >= target, 31 - Math.clz32(work));
		}

		if (value >= target) return value;
		if (value > best) best = value;
	}

	return best;
}
