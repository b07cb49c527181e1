// Puzzles in rounds of five. The log keeps each round as it stands, so one that is left is taken up where it was.
import {newSeed, seeded} from '../common/random.js';
import type {Puzzle} from '../games/computer.js';
import type {Course, Exercise} from './exercise.js';
import type {Round, TrainingLog, TrainingRecord} from './log.js';

/** How many puzzles make a round. */
export const roundLength = 5;

/** A kind of puzzle that comes in rounds. */
export type PuzzleSource = {
	readonly title: string;
	/** Tells its rounds from others in the log. */
	readonly name: string;
	/** The level for a puzzle that has not been tried. */
	level(): number;
	make(seed: string, level: number): Promise<Puzzle | undefined>;
	exerciseOf(puzzle: Puzzle, seed: string): Exercise;
};

/** The seeds of a run of puzzles: each fixes the next. */
export function* puzzleSeeds(first = newSeed()): Generator<string, never> {
	for (let seed = first; ; seed = newSeed(seeded(seed, 'next'))) yield seed;
}

function roundsOf({events}: TrainingRecord, course: string): Round[] {
	return events.filter(event => event.kind === 'round').filter(round => round.course === course);
}

function scoreOf({results}: Round): number {
	return results.filter(Boolean).length;
}

/** The best score of a course's finished rounds, if it has any. */
export function bestRound(training: TrainingRecord, course: string): number | undefined {
	const finished = roundsOf(training, course).filter(({results}) => results.length === roundLength);
	return finished.length > 0 ? Math.max(...finished.map(scoreOf)) : undefined;
}

/** A course that closes after every fifth puzzle with the score. */
export class Rounds implements Course {
	readonly title: string;
	readonly #source: PuzzleSource;
	readonly #log: TrainingLog;
	/** A run from a given seed is the same each time, so it starts a round of its own and keeps none. */
	readonly #isSeeded: boolean;
	readonly #seeds: Generator<string, never>;
	#round: Round;
	/** The seed of the puzzle after the round's present one. */
	#following: string;
	/** The best score before this round. */
	#best: number | undefined;
	/** The exercise on show, until it is solved. */
	#open: {exercise: Exercise; level: number} | undefined;
	#prepared: {seed: string; level: number; puzzle: Promise<Puzzle | undefined>} | undefined;

	constructor(source: PuzzleSource, log: TrainingLog, seed?: string) {
		this.title = source.title;
		this.#source = source;
		this.#log = log;
		this.#isSeeded = seed !== undefined;
		this.#seeds = puzzleSeeds(seed);
		const training = log.read();
		const {value: first} = this.#seeds.next();
		const latest = this.#isSeeded ? undefined : roundsOf(training, source.name).at(-1);
		this.#round = latest ?? {kind: 'round', course: source.name, results: [], seed: first};
		if (!latest) this.#keep(this.#round);
		this.#following = this.#seeds.next().value;
		this.#best = bestRound(training, source.name);
	}

	prepare(): void {
		void this.#make(this.#open ? this.#following : this.#round.seed, this.#source.level());
	}

	closing(): string | undefined {
		if (this.#round.results.length < roundLength) return undefined;
		const score = scoreOf(this.#round);
		const before = this.#best ?? score;
		const best = score > before ? 'That is a new best!' : `Your best is ${before}.`;
		return `Round over: ${score} of ${roundLength} at the first try. ${best}`;
	}

	skip(): void {
		this.#record(false);
		this.#moveOn();
	}

	async next(): Promise<Exercise> {
		this.skip();
		this.#startRoundIfDue();
		const {seed, results, missedAt} = this.#round;
		const puzzle = (await this.#make(seed, missedAt ?? this.#source.level()))!;
		const number = missedAt === undefined ? results.length + 1 : results.length;
		const exercise = this.#source.exerciseOf(puzzle, seed);
		this.#open = {exercise, level: puzzle.level};
		return {
			...exercise,
			caption: `${exercise.caption} · ${number} of ${roundLength}`,
			record: clean => this.#record(clean),
			finish: () => this.#moveOn(),
		};
	}

	#make(seed: string, level: number): Promise<Puzzle | undefined> {
		if (this.#prepared?.seed !== seed || this.#prepared.level !== level)
			this.#prepared = {seed, level, puzzle: this.#source.make(seed, level)};
		return this.#prepared.puzzle;
	}

	#startRoundIfDue(): void {
		const {results, missedAt} = this.#round;
		if (results.length < roundLength || missedAt !== undefined) return;
		this.#best = Math.max(scoreOf(this.#round), this.#best ?? 0);
		this.#round = {...this.#round, results: []};
	}

	/** Takes the outcome of a try at the open puzzle. Only its first try counts, which may have been in an earlier run. */
	#record(clean: boolean): void {
		if (!this.#open || this.#round.missedAt !== undefined) return;
		const {exercise, level} = this.#open;
		exercise.record?.(clean);
		this.#round = {...this.#round, results: [...this.#round.results, clean]};
		if (clean) this.#moveOn();
		else this.#keep({...this.#round, missedAt: level});
	}

	/** Leaves the open puzzle, if there is one. */
	#moveOn(): void {
		if (!this.#open) return;
		this.#keep({...this.#round, seed: this.#following, missedAt: undefined});
		this.#following = this.#seeds.next().value;
		this.#open = undefined;
	}

	#keep(round: Round): void {
		this.#round = round;
		if (!this.#isSeeded) this.#log.add?.(round);
	}
}
