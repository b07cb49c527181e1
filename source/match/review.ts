import type {Grade, Rank} from '../games/coach.js';
import type {Step} from '../games/game.js';
import type {Players} from '../games/seats.js';
import type {EngineClient} from './engine-client.js';
import {Explorer, placeAt, type Place} from './explorer.js';
import type {Match} from './match.js';
import {seatsOf} from './players.js';
import {nodesAlong, pathOf, treeOf, type Node} from './tree.js';

/** A game's grades by move: undefined until it is analysed, and null for a move that was no decision. */
export type Grades = ReadonlyArray<Grade | null | undefined>;

type Progress = {
	/** `grading` until every move has a grade, then `refining` while estimates get more time. */
	readonly stage: 'grading' | 'refining' | 'done';
	/** How many moves this stage has still to do. */
	readonly left: number;
};

/** A review as far as it has come. The node on show is the position before a move. */
export type ReviewSnapshot = Place & Progress;

const quickLookMs = 50;
const parMs = 500;
/** The time that the moves which a quick look leaves unproven share. */
const longLookMs = 10_000;
const mostForOneMs = 4000;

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

/** The best result that the deal allowed, once the root has been evaluated. */
export function outlookInWords({game}: Match, {evaluations: [best]}: Node, players: Players): string {
	return best
		? `With best play: ${game.wording.outlook(best.value, players)}${best.exact ? '' : ' (estimate)'}.`
		: '';
}

/** The grades that the evaluations in a tree give a match's moves. */
export function gradesOf({game: {coach}, moves}: Match, root: Node): Grades {
	const nodes = nodesAlong(root, moves);
	return nodes.at(-1)!.steps.map((step, index) => {
		if (coach.noDecision?.(step.before) !== undefined) return null;
		const {evaluations} = nodes[index]!;
		const played = evaluations.find(({move}) => move === step.move);
		return played && coach.grade(step, evaluations[0]!, played);
	});
}

/** The index of the move that cost a person most, if any cost anything. */
export function costliest(match: Match, steps: readonly Step[], grades: Grades): number | undefined {
	const costs = steps.map(({seat}, index) => (seatsOf(match)[seat] === 'human' && grades[index]?.cost) || 0);
	const most = Math.max(0, ...costs);
	return most > 0 ? costs.indexOf(most) : undefined;
}

/** The percentage of people's choices that were best moves, once each has a grade. A forced move is no choice. */
export function accuracyOf(match: Match, steps: readonly Step[], grades: Grades): number | undefined {
	const own = grades.filter(
		(grade, index) =>
			seatsOf(match)[steps[index]!.seat] === 'human' && grade !== null && grade?.rank !== 'forced',
	);
	if (own.length === 0 || own.includes(undefined)) return undefined;
	return Math.round((100 * own.filter(grade => grade!.cost === 0).length) / own.length);
}

/** Evaluates the moves of a match, and shows each result as it arrives. */
export class Review extends Explorer<Progress> {
	readonly match: Match;
	readonly steps: readonly Step[];
	#looking = false;

	/** `root` is the match's tree, if it has one already. */
	constructor(match: Match, engine: EngineClient, root = treeOf(match)) {
		super(match.game, engine, {...placeAt(root, []), stage: 'grading', left: match.moves.length});
		this.match = match;
		this.steps = placeAt(root, match.moves).node.steps;
	}

	/** The grades so far. */
	grades(): Grades {
		return gradesOf(this.match, this.snapshot().root);
	}

	/** The match with its par and its accuracy, as far as they are known. */
	annotated(): Match {
		const {match, steps} = this;
		const [best] = this.snapshot().root.evaluations;
		const par =
			best && (best.exact || !match.par?.exact) ? {value: best.value, exact: best.exact} : match.par;
		return {...match, par, accuracy: accuracyOf(match, steps, this.grades()) ?? match.accuracy};
	}

	/** Finds what best play brings from the deal, unless that is proven already. */
	async findPar(signal?: AbortSignal): Promise<void> {
		if (!this.annotated().par?.exact) await this.evaluate([], [], {ms: parMs, signal});
	}

	/** Shows the position before the move with this index, which is then analysed ahead of the others. */
	show(index: number): void {
		const {moves} = this.match;
		this.#looking = true;
		this.update(
			placeAt(this.snapshot().root, moves.slice(0, Math.max(0, Math.min(moves.length - 1, index)))),
		);
	}

	/** Takes a quick look at each move that has no grade, for as long as the total time lasts. */
	async skim(signal?: AbortSignal, totalMs = Infinity): Promise<void> {
		const until = performance.now() + totalMs;
		await this.#pass(
			'grading',
			grade => grade === undefined,
			() => Math.min(quickLookMs, until - performance.now()),
			signal,
		);
	}

	/** Takes a long look at each move that is not proven: `ms` each, or else a share of about ten seconds. */
	async refine(signal?: AbortSignal, ms?: number): Promise<void> {
		const until = performance.now() + longLookMs;
		const share = (left: number): number =>
			Math.max(quickLookMs, Math.min(mostForOneMs, (until - performance.now()) / left));
		await this.#pass(
			'refining',
			grade => grade !== null && !grade?.exact,
			left => ms ?? share(left),
			signal,
		);
		if (!signal?.aborted) this.update({stage: 'done'});
	}

	async #pass(
		stage: Progress['stage'],
		wanted: (grade: Grades[number]) => boolean,
		msFor: (left: number) => number,
		signal: AbortSignal | undefined,
	): Promise<void> {
		const {moves} = this.match;
		const open = this.grades().flatMap((grade, index) => (wanted(grade) ? [index] : []));
		for (let ms; open.length > 0 && !signal?.aborted && (ms = msFor(open.length)) > 0;) {
			this.update({stage, left: open.length});
			// Otherwise last move first: each proof then starts from the one after it.
			const shown = this.#looking ? pathOf(this.snapshot().node).length : -1;
			const index = open.splice(open.indexOf(shown), 1)[0]!;
			await this.evaluate(moves.slice(0, index), [moves[index]!], {ms, signal});
		}
	}
}
