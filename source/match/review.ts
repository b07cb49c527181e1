import type {Step} from '../games/game.js';
import type {Grade, Rank} from '../games/mind.js';
import type {Names} from '../games/seats.js';
import {replay, seatsOf, type Match} from './match.js';
import {Observable} from './observable.js';
import type {Thinker} from './thinker.js';

/** A review as far as it has come. */
export type Findings = {
	/** By move: undefined until it is analysed, and null for a move that was no decision. */
	readonly grades: ReadonlyArray<Grade | null | undefined>;
	/** `grading` until every move has a grade, then `refining` while estimates get more time. */
	readonly stage: 'grading' | 'refining' | 'done';
	/** How many moves this stage has still to do. */
	readonly left: number;
};

const quickLookMs = 50;

/** The milliseconds for a proper look at each of some moves: about ten seconds in all. */
export function longLookMs(moves: number): number {
	return Math.max(250, Math.min(2000, 10_000 / moves));
}

const rankNames: Readonly<Record<Rank, string>> = {
	forced: 'Only move',
	best: 'Best',
	good: 'Good',
	inaccuracy: 'Inaccuracy',
	mistake: 'Mistake',
	blunder: 'Blunder',
};

/** A grade in words. */
export function gradeInWords({rank, exact, text}: Grade): string {
	return `${rankNames[rank]}${exact ? '' : ' (estimate)'}. ${text}`;
}

/** The best result that the deal allowed, from the first move's grade. */
export function outlookInWords({game}: Match, first: Grade, names: Names): string {
	return `With best play: ${game.wording.outlook(first.before, names)}${first.exact ? '' : ' (estimate)'}.`;
}

/** The index of the move that cost a person most, if any cost anything. */
export function costliest(
	match: Match,
	steps: readonly Step[],
	grades: Findings['grades'],
): number | undefined {
	const costs = steps.map(({seat}, index) => (seatsOf(match)[seat] === 'human' && grades[index]?.cost) || 0);
	const most = Math.max(0, ...costs);
	return most > 0 ? costs.indexOf(most) : undefined;
}

/** Grades the moves of a match, and shows each grade as it arrives. */
export class Review extends Observable<Findings> {
	readonly match: Match;
	readonly steps: readonly Step[];
	/** The move that the player is looking at, which is analysed next. */
	focus: number | undefined;

	constructor(match: Match, steps = replay(match).steps) {
		super({grades: match.moves.map(() => undefined), stage: 'grading', left: match.moves.length});
		this.match = match;
		this.steps = steps;
	}

	/** Does the analysis, until it is done or `signal` aborts. */
	async run(thinker: Thinker, signal: AbortSignal): Promise<void> {
		for (const stage of ['grading', 'refining'] as const) {
			const {grades} = this.snapshot();
			const open = [...grades.keys()].filter(
				index => grades[index] === undefined || grades[index]?.exact === false,
			);
			const ms = stage === 'grading' ? quickLookMs : longLookMs(open.length);
			while (open.length > 0) {
				this.update({stage, left: open.length});
				// Otherwise last move first: those are the quickest to prove.
				const index = open.splice(open.indexOf(this.focus ?? -1), 1)[0]!;
				const question = {kind: 'grade', step: this.steps[index]!} as const;
				const grade = await thinker(this.match.game, question, ms, signal);
				if (signal.aborted) return;
				this.update({grades: this.snapshot().grades.with(index, grade ?? null)});
			}
		}

		this.update({stage: 'done'});
	}
}
