import {Refusal} from '../common/refusal.js';
import type {Step} from '../games/game.js';
import type {Grade} from '../games/coach.js';
import type {EngineClient, JobOptions} from '../match/engine-client.js';
import {Explorer, placeAt, type Place} from '../match/explorer.js';
import {gradesOf, mistakesOf, type Grades} from './grades.js';
import {gradingOf, habitMovesOf} from './findings.js';
import type {Findings, Match, Par} from '../match/match.js';
import {moveTo, nodesAlong, pathOf, treeOf, withMove, type Node, type Path} from '../match/tree.js';

/** A walk away from the game's own moves: from the position before the move with this index, and what for. */
export type Detour = {
	readonly from: number;
	readonly kind: 'refutation' | 'better' | 'best' | 'own';
	/** The moves that were last stepped into. */
	readonly line: Path;
};

type Grading = {
	/** `grading` until every move has a grade, then `refining` while estimates get more time. */
	readonly stage: 'grading' | 'refining' | 'done';
	/** How many moves this stage has still to do. */
	readonly left: number;
	readonly detour: Detour | undefined;
};

const quickLookMs = 50;
/** What the quick looks at a long game share, so that every move soon has a grade. */
const allQuickLooksMs = 2500;
const parMs = 500;
/** For every move of the position on show: first, and then once the whole game has been graded. */
const shownMs = {first: 200, later: 4000};
/** The time that the moves which a quick look leaves unproven share. */
const longLookMs = 10_000;
const mostForOneMs = 4000;

/** Those of some moves that have no evaluation at a node. */
function unvalued(moves: readonly string[], {evaluations}: Node): string[] {
	return moves.filter(move => !evaluations.some(one => one.move === move));
}

/** Whether both a grade's cost and its depth are proven. */
function isProven({exact, doubts = []}: Grade): boolean {
	return exact && doubts.length === 0;
}

/** The analysis of a match or of a position: it evaluates moves, and lets the player walk along them and beside them. */
export class Review extends Explorer<Grading> {
	readonly match: Match;
	readonly steps: readonly Step[];
	/** The longest look that each position has had in full, by its path. */
	readonly #looks = new Map<string, number>();
	/** For each move of the game: itself, and what the habits would have played. */
	readonly #usualMoves: ReadonlyArray<readonly string[]>;
	readonly #refined = new Set<number>();
	/** The mistake that was last asked for. */
	#mistake: number | undefined;

	/** `root` is the match's tree, if it has one already. */
	constructor(match: Match, engine: EngineClient, root = treeOf(match)) {
		const progress = {stage: 'grading', left: match.moves.length, detour: undefined} as const;
		super(match.game, engine, {...placeAt(root, []), ...progress});
		this.match = match;
		this.steps = placeAt(root, match.moves).node.steps;
		this.#usualMoves = this.steps.map(step => [
			...new Set([step.move, ...habitMovesOf(match, step).values()]),
		]);
	}

	/** The index of the game's move that is on show, or that a detour left from. */
	get at(): number {
		const {detour, node} = this.snapshot();
		return detour?.from ?? node.steps.length;
	}

	/** The grades so far. One is held back until the moves on which its depth hangs have values too. */
	grades(): Grades {
		const {root} = this.snapshot();
		const nodes = nodesAlong(root, this.match.moves);
		return gradesOf(this.match, root).map((grade, index) =>
			unvalued(grade?.doubts ?? [], nodes[index]!).length > 0 ? undefined : grade,
		);
	}

	/** The match's par, if that is known, and what a save keeps of its grades, once all are in. */
	findings(): Findings {
		const par = this.#par();
		if (this.#unfinished().length > 0) return {par};
		return {par, ...gradingOf(this.match, this.snapshot().root)};
	}

	/** Shows the game before the move with this index. */
	show(index: number): void {
		const path = this.match.moves.slice(0, Math.max(0, index));
		this.update({...placeAt(this.snapshot().root, path), detour: undefined});
	}

	/** Shows the dearest mistake that could be seen, or the next after the one on show. Throws a `Refusal` if there is none. */
	showMistake(): void {
		const grades = this.grades();
		const mistakes = mistakesOf(this.match, this.steps, grades);
		if (mistakes.length === 0)
			throw new Refusal(
				grades.includes(undefined)
					? 'The moves are still being graded.'
					: 'There was no mistake that could be seen.',
			);
		const isTouring = this.at === this.#mistake || this.at === mistakes[0];
		const following = (mistakes.indexOf(this.at) + 1) % mistakes.length;
		this.#mistake = mistakes[isTouring ? following : 0]!;
		this.show(this.#mistake);
	}

	/** Takes back a move, of a detour or of the game. */
	back(): void {
		const {root, node, detour} = this.snapshot();
		const length = node.steps.length - 1;
		if (detour && length > detour.from) this.update(placeAt(root, pathOf(node).slice(0, -1)));
		else this.show(length);
	}

	/** Goes on by the game's next move; or away from the game by the move last tried, or else the best. */
	forward(): void {
		const {node, detour} = this.snapshot();
		if (!detour && this.steps.length > 0) return this.show(this.at + 1);
		const move = node.children[0] ? moveTo(node.children[0]) : node.evaluations[0]?.move;
		if (move !== undefined) this.#walk([move], detour?.kind ?? 'own');
	}

	/** Tries a move, as typed, for whichever side is to move. Throws a `Refusal`. */
	play(text: string): void {
		this.#walk([text], 'own');
	}

	/** Steps into the better line that an error's reason speaks of, or else into best play. Throws a `Refusal` while that is not known. */
	followBest(): void {
		const reason = this.snapshot().detour ? undefined : this.grades()[this.at]?.reason;
		if (reason?.betterLine) this.#walk(reason.betterLine, 'better');
		else this.#walk(this.#lineOf(undefined), 'best');
	}

	/** Steps into what follows the game's own move: its reason's line, or else best play. Throws a `Refusal` while that is not known. */
	followRefutation(): void {
		this.show(this.at);
		// At the end of the game no move was played, and so there is no line.
		const played = this.match.moves[this.at] ?? '';
		const reason = this.grades()[this.at]?.reason;
		this.#walk(reason?.line ?? this.#lineOf(played), 'refutation');
	}

	/** Does all that there is to do, the position on show first. Call it anew whenever that changes. */
	async study(signal?: AbortSignal): Promise<void> {
		await this.look(shownMs.first, signal);
		await this.skim(signal);
		await this.look(shownMs.later, signal);
		await this.refine(signal);
	}

	/** Values every move of the position on show, unless they are proven or have had as long before. */
	async look(ms: number, signal?: AbortSignal): Promise<void> {
		const {node, detour} = this.snapshot();
		const {game} = this;
		const path = pathOf(node);
		if (game.turn(node.view) === undefined || game.coach.noDecision?.(node.view) !== undefined) return;
		const played = detour ? [] : this.match.moves.slice(path.length, path.length + 1);
		const moves = game.legalMoves?.(node.view) ?? played;
		const exact = node.evaluations.filter(one => one.exact).map(({move}) => move);
		const proven = node.evaluations[0]?.exact && moves.every(move => exact.includes(move));
		if (proven || signal?.aborted || (this.#looks.get(path.join()) ?? 0) >= ms) return;
		if (!(await this.evaluate(path, moves, {ms, signal, streaming: true}))) return;
		this.#looks.set(path.join(), ms);
		if (ms >= shownMs.later && !detour) this.#refined.add(path.length);
	}

	/** Finds what best play brings from the deal, unless that is proven already. */
	async findPar(signal?: AbortSignal): Promise<void> {
		if (!this.#par()?.exact) await this.evaluate([], [], {ms: parMs, signal});
	}

	/** Takes a quick look at each move that has no grade, for as long as the total time lasts. */
	async skim(signal?: AbortSignal, totalMs = Infinity): Promise<void> {
		const until = performance.now() + totalMs;
		const open = this.#unfinished();
		const each = Math.min(quickLookMs, allQuickLooksMs / open.length);
		await this.#pass('grading', open, () => Math.min(each, until - performance.now()), signal);
	}

	/** Takes a long look at each move that is not proven: `ms` each, or else a share of about `totalMs`. */
	async refine(signal?: AbortSignal, ms?: number, totalMs = longLookMs): Promise<void> {
		const unfinished = this.#unfinished();
		const open = this.grades().flatMap((grade, index) => {
			const isRough = grade && !isProven(grade) && !this.#refined.has(index);
			return isRough || unfinished.includes(index) ? [index] : [];
		});
		// The time of the moves that are done already is spent.
		const until = performance.now() + (totalMs * open.length) / (open.length + this.#refined.size);
		const share = (left: number): number =>
			Math.max(quickLookMs, Math.min(mostForOneMs, (until - performance.now()) / left));
		await this.#pass('refining', open, left => ms ?? share(left), signal);
		if (!signal?.aborted) this.update({stage: 'done'});
	}

	/** Goes through some moves, the last first: each proof then starts from the one after it. */
	async #pass(
		stage: Grading['stage'],
		open: number[],
		msFor: (left: number) => number,
		signal: AbortSignal | undefined,
	): Promise<void> {
		while (open.length > 0 && !signal?.aborted) {
			const ms = msFor(open.length);
			if (ms <= 0) break;
			this.update({stage, left: open.length});
			const index = open.pop()!;
			const done = await this.#value(index, {ms, signal});
			if (done && stage === 'refining') this.#refined.add(index);
		}

		if (!signal?.aborted) this.update({left: open.length});
	}

	/** Values a move of the game, and the others that its depth and the habits need. Resolves to false if it is aborted. */
	async #value(index: number, options: JobOptions): Promise<boolean> {
		const path = this.match.moves.slice(0, index);
		const gradeNow = (): Grades[number] => gradesOf(this.match, this.snapshot().root)[index];
		const usual = this.#usualMoves[index]!;
		const asked = new Set([...usual, ...(this.grades()[index]?.doubts ?? [])]);
		let moves = [...asked];
		while (await this.evaluate(path, moves, options)) {
			const {exact, doubts = []} = gradeNow()!;
			const fresh = doubts.filter(move => !asked.has(move));
			if (fresh.length === 0) return true;
			// A proof is dear and the first one mostly settles it, while estimates compare only if they are made together.
			const next = exact ? fresh.slice(0, 1) : fresh;
			for (const move of next) asked.add(move);
			moves = exact ? next : [...asked];
		}

		return false;
	}

	/** The indexes of the moves that lack a grade, or the value of a habit's move. */
	#unfinished(): number[] {
		const nodes = nodesAlong(this.snapshot().root, this.match.moves);
		return this.grades().flatMap((grade, index) => {
			if (grade === null) return [];
			return grade && unvalued(this.#usualMoves[index]!, nodes[index]!).length === 0 ? [] : [index];
		});
	}

	/** What best play brings from the start. A proof that was saved outranks a new estimate. */
	#par(): Par | undefined {
		const saved = this.match.kind === 'dealt' ? this.match.par : undefined;
		const [best] = this.snapshot().root.evaluations;
		if (!best || (saved?.exact && !best.exact)) return saved;
		return {value: best.value, exact: best.exact};
	}

	/** Best play after a move of the position on show, or after its best move. Throws a `Refusal` if that is not known. */
	#lineOf(move: string | undefined): Path {
		const {evaluations} = this.snapshot().node;
		const found = move === undefined ? evaluations[0] : evaluations.find(one => one.move === move);
		if (!found) throw new Refusal('There is no such line to show here yet.');
		return found.line;
	}

	/** Adds some moves to the tree, and takes the first of them. */
	#walk(line: Path, kind: Detour['kind']): void {
		const from = this.at;
		let place: Place = this.snapshot();
		const length = place.node.steps.length + 1;
		for (const text of line) place = placeAt(...withMove(this.game, place.root, place.node, text));
		this.update({...placeAt(place.root, pathOf(place.node).slice(0, length)), detour: {from, kind, line}});
	}
}

/** A match's findings, from a quick look at each move. If `signal` aborts, they may be no more than its par. */
export async function findingsFor(
	match: Match,
	engine: EngineClient,
	signal?: AbortSignal,
): Promise<Findings> {
	const review = new Review(match, engine);
	await review.skim(signal);
	return review.findings();
}
