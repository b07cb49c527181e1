// The heuristic search, for when a proof is out of reach: hill climbing, and then ever wider rollouts.
import {untilOver, type Deadline} from '../../../../search/deadline.js';
import type {Packed} from '../codes.js';
import {estimator} from '../estimate.js';
import {Histogram} from '../histogram.js';
import {better, type Position, type Rating, type Strategy} from '../strategy.js';
import {HillClimber} from './hill-climb.js';
import {Rollouts, type Breadth} from './rollouts.js';

/** The least work that gives a fair strategy, which is done even when there is no time for it. */
const hasty: Breadth = {tries: 6, width: 1};
const careful: Breadth = {tries: 48, width: 1};
/** Each takes three or four times as long as the one before. Beyond the last there is next to nothing to gain. */
const rounds: readonly Breadth[] = [
	{tries: 32, width: 3},
	{tries: 64, width: 6},
	{tries: 128, width: 12},
	{tries: 256, width: 24},
	{tries: 512, width: 48},
];

/** The time that a rollout takes, for each code and each try. */
const msPerTry = 3e-5;
/** The time to go through the codes once more after the search, for each code. */
const msToFinish = 3e-5;
/** The time to play a strategy and to write out its games, for each code. */
const msToPlay = 2e-3;
/** The share of the time that is held back, since a deadline is polled only now and then. */
const margin = 0.02;

/** The best guess that was found, and the guesses that were asked about, all rated in the same way. */
export type Estimate = {
	readonly best: Rating;
	readonly asked: readonly Rating[];
	/** Whether the outcomes are those of real strategies, which best play equals or beats. */
	readonly played: boolean;
};

function leaving(msAfterwards: number, deadline: Deadline): Deadline {
	return deadline.reserving(msAfterwards + Math.max(0, deadline.left()) * margin);
}

/** Climbs on a sample of the codes, and rates guesses by their parts. It takes a few hundredths of the time. */
export function quickEstimate(position: Position, asked: readonly Packed[], deadline: Deadline): Estimate {
	const {shape, secrets, left} = position;
	const size = secrets.codes.length;
	const tries = Math.round(20 * Math.sqrt(Math.max(1, Math.min(10_000, deadline.left()))));
	const sampled = Math.min(size, 20 * tries);
	const climber = new HillClimber(shape, sampled, size / sampled, deadline.reserving(-Infinity));
	const [best] = climber.hillClimb(climber.sample(secrets, sampled), left, tries, 1);

	const histogram = new Histogram(shape, size);
	const estimate = estimator(shape, left - 1);
	function rate(guess: Packed): Rating {
		histogram.countList(secrets, guess);
		const parts = Array.from(histogram.sizes.subarray(0, histogram.parts), estimate);
		const lost = Math.round(parts.reduce((sum, part) => sum + part.lost, 0));
		return {guess, lost, total: parts.reduce((sum, part) => sum + part.total, size)};
	}

	// With one guess at most to follow, the sizes of the parts say all.
	return {best: rate(best!), asked: asked.map(rate), played: left <= 2};
}

/** Improves on an estimate for as long as the time allows, and passes on the result of each round. */
export function heuristicSearch(
	position: Position,
	first: Estimate,
	whole: Deadline,
	onRound: (estimate: Estimate) => void,
): void {
	const {shape, secrets, left} = position;
	const size = secrets.codes.length;
	const deadline = leaving(size * msToFinish, whole);
	let estimate = first;
	for (const breadth of rounds) {
		const expectedMs = size * breadth.tries * (breadth.width + first.asked.length) * msPerTry;
		if (expectedMs > deadline.left()) break;
		const rollouts = new Rollouts(shape, size, breadth, deadline);
		const round = untilOver(() => ({
			best: rollouts.bestRollout(secrets, left),
			asked: first.asked.map(({guess}) => rollouts.rollOut(secrets, left, guess)),
			played: true,
		}));
		if (!round) break;
		// A wider round is nearly always better, but a strategy that is known to find more codes is not given up.
		if (estimate.played && estimate.best.lost < round.best.lost) continue;
		estimate = round;
		onRound(estimate);
	}
}

/** The best strategy that can be found with time left to play it against every code. */
export function heuristicStrategy(position: Position, whole: Deadline): Strategy {
	const {shape, secrets, left} = position;
	const size = secrets.codes.length;
	const deadline = leaving(size * msToPlay, whole);
	const draft = new Rollouts(shape, size, hasty, whole.reserving(-Infinity)).greedy(secrets, left);
	const second = untilOver(() => new Rollouts(shape, size, careful, deadline).greedy(secrets, left));
	let strategy = better(draft, second ?? draft);
	for (const breadth of rounds) {
		if (deadline.isOver()) break;
		strategy = new Rollouts(shape, size, breadth, deadline).improve(secrets, left, strategy);
	}

	return strategy;
}
