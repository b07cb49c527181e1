// Made-up players of known strength, for checking the arena's statistics.
import {Gauge, startsRound} from '../../source/arena/gauge.js';
import {clearLead, Sprt} from '../../source/arena/sprt.js';
import {Sample, scoreFor} from '../../source/arena/statistics.js';
import {seeded} from '../../source/common/random.js';
import {ladder} from '../../source/games/maxit/computer/levels.js';
import {expectedScore} from '../../source/records/odds.js';

function coin(seed, purpose) {
	const random = seeded(seed, purpose);
	return chance => Number(random(1_000_000) < chance * 1_000_000);
}

/** Ways in which a deal's score can vary about a mean of a half or more. */
const dealScores = {
	independent: (mean, flip) => (flip(mean) + flip(mean)) / 2,
	alike: (mean, flip) => flip(mean),
	// Two games in five are drawn.
	drawish(mean, flip) {
		const game = () => (flip(0.4) ? 0.5 : flip((mean - 0.2) / 0.6));
		return (game() + game()) / 2;
	},
	// The first mover wins both games of four deals in ten.
	split: (mean, flip) => (flip(0.4) ? 0.5 : flip((mean - 0.2) / 0.6)),
};

/** The share of wrong verdicts, and the mean number of deals, when the first entrant has no lead or a clear one. */
export function sprtTrials(kind, lead, trials, seed) {
	const flip = coin(seed, `${kind} ${lead}`);
	let [wrong, deals] = [0, 0];
	for (let trial = 0; trial < trials; trial++) {
		const test = new Sprt();
		let verdict;
		for (; verdict === undefined; deals++) verdict = test.add(dealScores[kind](scoreFor(lead), flip));
		if (verdict !== (lead === 0 ? 'close' : 0)) wrong++;
	}

	return {wrong: wrong / trials, deals: deals / trials};
}

/** The deals that a test of a fixed length needs for the same errors: two-sided at 5%, with a power of 95%. */
export function fixedTestDeals(kind, seed) {
	const flip = coin(seed, kind);
	const scores = new Sample();
	while (scores.count < 20_000) scores.add(dealScores[kind](0.5, flip));
	return ((1.96 + 1.645) ** 2 * scores.variance) / (scoreFor(clearLead) - 0.5) ** 2;
}

/** How often the interval of a lone bot holds its rating, and how far it reaches on average. */
export function placements({size, rating, games}, trials, seed) {
	const flip = coin(seed, `${size} ${rating}`);
	const choices = {size, start: 'fair', rules: 'standard'};
	const reaches = new Sample();
	let held = 0;
	for (let trial = 0; trial < trials; trial++) {
		const gauge = new Gauge(ladder, choices);
		let near;
		for (let deal = 0; deal < games / 2; deal++) {
			if (startsRound(deal)) near = gauge.nearLevels();
			const level = near[deal % 2];
			for (const seat of [0, 1])
				gauge.add(level, seat, flip(expectedScore(ladder, {choices, level, seat}, rating)));
		}

		const estimate = gauge.estimate();
		reaches.add(estimate.reach);
		if (Math.abs(estimate.rating - rating) <= estimate.reach) held++;
	}

	return {held: held / trials, reach: reaches.mean};
}
