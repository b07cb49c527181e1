import {bitHigh, bitLow, largest, none, numbers, otherSide, reachHigh, reachLow} from './board.js';
import {visit} from './clock.js';
import {boundOf, checkOf, isLowerBound, placeOf, probe, settles, store, weightOf} from './table.js';

/** Like `prove`, but only `depth` moves ahead, and less far after small numbers, so its bounds prove nothing. */
export function lookAhead(
	high: number,
	low: number,
	side: number,
	at: number,
	target: number,
	depth: number,
): number {
	visit();
	let movesHigh = high & reachHigh[side + at]!;
	let movesLow = low & reachLow[side + at]!;
	if ((movesHigh | movesLow) === 0) return 0;
	const top = largest(movesHigh, movesLow);
	if (depth <= 0) return numbers[top]! >> 1;
	const check = checkOf(high, low);
	const place = placeOf(high, check);
	let best = -1_000_000;
	for (let rank = top; rank !== none; rank = largest(movesHigh, movesLow)) {
		movesHigh ^= bitHigh[rank]!;
		movesLow ^= bitLow[rank]!;
		const entry = probe(place, check, rank);
		const weight = (depth + 1) >> 1;
		let value = boundOf(entry);
		if (weightOf(entry) < weight || !settles(entry, target)) {
			const number = numbers[rank]!;
			const less = isLowerBound(entry) ? 0 : Math.min((numbers[top]! - number) >> 2, (depth - 1) >> 1) * 2;
			value =
				number -
				lookAhead(
					high ^ bitHigh[rank]!,
					low ^ bitLow[rank]!,
					side ^ otherSide,
					rank,
					number - target + 1,
					depth - 1 - less,
				);
			if (less > 0 && value >= target)
				value =
					number -
					lookAhead(
						high ^ bitHigh[rank]!,
						low ^ bitLow[rank]!,
						side ^ otherSide,
						rank,
						number - target + 1,
						depth - 1,
					);
			store(place, check, rank, value, value >= target, weight);
		}

		if (value >= target) return value;
		if (value > best) best = value;
	}

	return best;
}
