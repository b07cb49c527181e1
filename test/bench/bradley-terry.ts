// Fits ratings to games. A game is {first, second, margin}: two players by index, and the first mover's lead.
import {mean} from '../../source/common/charts.js';
import {logisticDensity, pointsPerLogit} from '../../source/records/odds.js';
import {sum} from './measure.js';

const sweeps = 1000;
/** Margins are whole numbers, so a density any narrower than this would not describe them. */
const leastSpread = 0.5;

/** Each pairing's games and the first mover's score. One added draw keeps a clean sweep's lead finite. */
function tallied(games) {
	const pairings = new Map();
	for (const {first, second, margin} of games) {
		const key = 1000 * first + second;
		// The draw is shared between the two seatings.
		if (!pairings.has(key)) pairings.set(key, {first, second, games: 0.5, score: 0.25});
		const pairing = pairings.get(key);
		pairing.games++;
		pairing.score += (Math.sign(margin) + 1) / 2;
	}

	return [...pairings.values()];
}

/** The likeliest ratings, the first of them 0, and what moving first adds: Bradley-Terry, by coordinate ascent. */
export function fitRatings(games, players) {
	const pairings = tallied(games);
	// The last is the first move's.
	const strengths = Array(players + 1).fill(0);
	const signOf = (index, {first, second}) =>
		index === players ? 1 : Number(first === index) - Number(second === index);
	for (let sweep = 0; sweep < sweeps; sweep++) {
		for (const index of strengths.keys()) {
			let slope = 0;
			let curvature = 0;
			for (const pairing of pairings) {
				const sign = signOf(index, pairing);
				if (sign === 0) continue;
				const lead = strengths[pairing.first] + strengths[players] - strengths[pairing.second];
				const chance = 1 / (1 + Math.exp(-lead));
				slope += sign * (pairing.score - pairing.games * chance);
				curvature += pairing.games * chance * (1 - chance);
			}

			// A full step of Newton's can overshoot where one side nearly always wins.
			strengths[index] += Math.max(-1, Math.min(1, slope / curvature));
		}
	}

	return {
		ratings: strengths.slice(0, players).map(strength => (strength - strengths[0]) * pointsPerLogit),
		firstMove: strengths[players] * pointsPerLogit,
	};
}

/** Each player's likeliest spread, in the model of the margin that `likelihood` has. */
export function fitSpreads(games, {ratings, firstMove}) {
	const spreads = ratings.map(() => 6);
	const logLikelihood = ({first, second, margin}) => {
		const spread = (spreads[first] + spreads[second]) / 2;
		const lead = (ratings[first] + firstMove - ratings[second]) / pointsPerLogit;
		return Math.log(logisticDensity(margin - lead * spread, spread));
	};

	const gamesOf = ratings.map((_, player) =>
		games.filter(game => game.first === player || game.second === player),
	);
	// Each spread is tried larger and smaller, by a factor that shrinks.
	for (let factor = 1.5; factor > 1.005; factor **= 0.85) {
		for (const [player, own] of gamesOf.entries()) {
			const tried = [1, factor, 1 / factor].map(change => Math.max(leastSpread, change * spreads[player]));
			const fits = tried.map(spread => {
				spreads[player] = spread;
				return sum(own.map(logLikelihood));
			});
			spreads[player] = tried[fits.indexOf(Math.max(...fits))];
		}
	}

	return spreads;
}

/** The nearest values that never fall: a run that is out of order takes its mean. */
export function neverFalling(values) {
	const runs = [];
	for (const value of values) {
		let run = [value];
		while (runs.length > 0 && mean(runs.at(-1)) > mean(run)) run = [...runs.pop(), ...run];
		runs.push(run);
	}

	return runs.flatMap(run => run.map(() => mean(run)));
}
