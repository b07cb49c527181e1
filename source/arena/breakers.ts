import type {Game} from '../games/game.js';
import {grouped} from '../common/words.js';
import {columns, fixed, moveTime, signedFixed} from './columns.js';
import {mostInPairTable} from './crosstable.js';
import type {Entrant} from './entrant.js';
import type {Contest, NumberedGame} from './schedule.js';
import {Scorecard} from './standings.js';
import {Sample} from './statistics.js';

type Breaker = {
	readonly scorecard: Scorecard;
	/** The guesses for each code that it broke. */
	readonly guesses: Sample;
	/** How much more each code cost it than it cost the optimum. */
	readonly extra: Sample;
	worst: number;
};

/** On one code, a guess or two more or fewer than the optimum is ordinary luck. */
const luck = [-2, 2] as const;

function extraCells(extra: Sample): [string, string] {
	const {value, low, high} = extra.interval(luck);
	return [signedFixed(value, 2), `${signedFixed(low, 2)} to ${signedFixed(high, 2)}`];
}

/** How each code breaker has done, beside the optimum if there is one. That must be the first to play each code. */
export class Breakers {
	readonly #game: Game;
	readonly #optimum: Entrant | undefined;
	readonly #breakers: Map<Entrant, Breaker>;
	/** What a failure costs, in guesses. Left out, failures would flatter a breaker that finds only easy codes. */
	readonly #penalty: number;
	/** What the latest code cost the optimum. */
	#par = 0;
	#proven = true;

	constructor({game, entrants: entered, reference, choices}: Contest, optimum: Entrant | undefined) {
		const entrants = reference ? [reference, ...entered] : entered;
		this.#penalty = Number(choices.guesses) + 1;
		this.#game = game;
		this.#optimum = optimum;
		this.#breakers = new Map(
			entrants.map(one => [
				one,
				{scorecard: new Scorecard(), guesses: new Sample(), extra: new Sample(), worst: 0},
			]),
		);
	}

	add(result: NumberedGame): void {
		const entrant = result.seats[0]!;
		const breaker = this.#breakers.get(entrant)!;
		const broken = result.winner === 0;
		const guesses = broken ? result.moves.length : this.#penalty;
		breaker.scorecard.add(this.#game, result, 0);
		if (entrant === this.#optimum) {
			this.#par = guesses;
			this.#proven &&= result.moves.every(({proven}) => proven);
		}

		if (this.#optimum) breaker.extra.add(guesses - this.#par);
		if (!broken) return;
		breaker.guesses.add(guesses);
		breaker.worst = Math.max(breaker.worst, guesses);
	}

	/** The results as a table. That of a class is in order of merit, and has each one's slowest move. */
	lines(wholeNames: boolean): string[] {
		const isClass = this.#breakers.size > mostInPairTable;
		const breakers = [...this.#breakers];
		if (isClass) breakers.sort(([, one], [, another]) => one.extra.mean - another.extra.mean);
		const rows = breakers.map(([entrant, {scorecard, guesses, extra, worst}]) => {
			const isOptimum = entrant === this.#optimum;
			const [excess, interval] = isOptimum || extra.count === 0 ? ['-', '-'] : extraCells(extra);
			return [
				isOptimum ? `${entrant.name} (${this.#proven ? 'optimum' : 'unproven'})` : entrant.name,
				fixed(guesses.mean, 3),
				String(worst || '-'),
				grouped(scorecard.lost),
				moveTime(scorecard.times.mean),
				...(isClass ? [moveTime(scorecard.slowestMs), excess] : [excess, interval]),
			];
		});
		const lastHeads = isClass ? ['Slowest', 'Extra'] : ['Extra', '95% interval'];
		const heads = ['Entrant', 'Mean', 'Worst', 'Failures', 'ms/move', ...lastHeads];
		return [
			...columns([heads, ...rows], 1, wholeNames),
			'',
			'Mean and Worst count the guesses for the codes that were broken.',
			`Extra is the guesses a code beyond the expert's, with a failure as ${this.#penalty}.`,
			...(this.#proven ? [] : ['The expert needs a longer --think to prove that its play is the optimum.']),
		];
	}
}
