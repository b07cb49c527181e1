import {Refusal} from '../common/refusal.js';
import type {Step} from '../games/game.js';
import type {EngineClient} from '../match/engine-client.js';
import {Explorer, placeAt, type Place} from '../match/explorer.js';
import {accuracyOf, gradesOf, isBad, mistakesOf, type Grades} from './grades.js';
import type {Findings, Match, Par} from '../match/match.js';
import {moveTo, pathOf, treeOf, withMove, type Path} from '../match/tree.js';

/** A walk away from the game's own moves: from the position before the move with this index, and what for. */
export type Detour = {readonly from: number; readonly kind: 'refutation' | 'best' | 'own'};

type Progress = {
	/** `grading` until every move has a grade, then `refining` while estimates get more time. */
	readonly stage: 'grading' | 'refining' | 'done';
	/** How many moves this stage has still to do. */
	readonly left: number;
	readonly detour: Detour | undefined;
};

/** A review as far as it has come. In the game, the node on show is the position before a move, or the last one. */
export type ReviewSnapshot = Place & Progress;

const quickLookMs = 50;
/** What the quick looks at a long game share, so that every move soon has a grade. */
const allQuickLooksMs = 2500;
const parMs = 500;
/** For every move of the position on show: first, and then once the whole game has been graded. */
const shownMs = {first: 200, later: 4000};
/** The time that the moves which a quick look leaves unproven share. */
const longLookMs = 10_000;
const mostForOneMs = 4000;

/** The analysis of a match or of a position: it evaluates moves, and lets the player walk along them and beside them. */
export class Review extends Explorer<Progress> {
	readonly match: Match;
	readonly steps: readonly Step[];
	/** The longest look that each position has had in full, by its path. */
	readonly #looks = new Map<string, number>();
	readonly #refined = new Set<number>();
	/** The mistake that was last asked for. */
	#mistake: number | undefined;

	/** `root` is the match's tree, if it has one already. */
	constructor(match: Match, engine: EngineClient, root = treeOf(match)) {
		const progress = {stage: 'grading', left: match.moves.length, detour: undefined} as const;
		super(match.game, engine, {...placeAt(root, []), ...progress});
		this.match = match;
		this.steps = placeAt(root, match.moves).node.steps;
	}

	/** The index of the game's move that is on show, or that a detour left from. */
	get at(): number {
		const {detour, node} = this.snapshot();
		return detour?.from ?? node.steps.length;
	}

	/** The grades so far. */
	grades(): Grades {
		return gradesOf(this.match, this.snapshot().root);
	}

	/** The match's par, its accuracy and its mistakes, as far as they are known. */
	findings(): Findings {
		const {match, steps} = this;
		const par = this.#par();
		const grades = this.grades();
		const accuracy = accuracyOf(match, steps, grades);
		if (accuracy === undefined) return {par};
		const mistakes = mistakesOf(match, steps, grades).filter(index => isBad(grades[index]!));
		return {par, accuracy, mistakes: mistakes.sort((one, another) => one - another)};
	}

	/** Shows the game before the move with this index. */
	show(index: number): void {
		const path = this.match.moves.slice(0, Math.max(0, index));
		this.update({...placeAt(this.snapshot().root, path), detour: undefined});
	}

	/** Shows the player's worst mistake, or the next worst after the one on show. Throws a `Refusal` if there is none. */
	showMistake(): void {
		const grades = this.grades();
		const mistakes = mistakesOf(this.match, this.steps, grades);
		if (mistakes.length === 0)
			throw new Refusal(
				grades.includes(undefined) ? 'The moves are still being graded.' : 'No move of yours lost anything.',
			);
		const touring = this.at === this.#mistake || this.at === mistakes[0];
		this.#mistake = mistakes[touring ? (mistakes.indexOf(this.at) + 1) % mistakes.length : 0]!;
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

	/** Steps into best play from here. Throws a `Refusal` while that is not known. */
	followBest(): void {
		this.#walk(this.#lineOf(undefined), 'best');
	}

	/** Steps into the best play that follows the game's own move. Throws a `Refusal` while that is not known. */
	followRefutation(): void {
		this.show(this.at);
		this.#walk(this.#lineOf(this.match.moves[this.at] ?? ''), 'refutation');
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
		const open = this.grades().flatMap((grade, index) => (grade === undefined ? [index] : []));
		const each = Math.min(quickLookMs, allQuickLooksMs / open.length);
		await this.#pass('grading', open, () => Math.min(each, until - performance.now()), signal);
	}

	/** Takes a long look at each move that is not proven: `ms` each, or else a share of about ten seconds. */
	async refine(signal?: AbortSignal, ms?: number): Promise<void> {
		const open = this.grades().flatMap((grade, index) =>
			grade === null || grade?.exact || this.#refined.has(index) ? [] : [index],
		);
		// The time of the moves that are done already is spent.
		const until = performance.now() + (longLookMs * open.length) / (open.length + this.#refined.size);
		const share = (left: number): number =>
			Math.max(quickLookMs, Math.min(mostForOneMs, (until - performance.now()) / left));
		await this.#pass('refining', open, left => ms ?? share(left), signal);
		if (!signal?.aborted) this.update({stage: 'done'});
	}

	/** Goes through some moves, the last first: each proof then starts from the one after it. */
	async #pass(
		stage: Progress['stage'],
		open: number[],
		msFor: (left: number) => number,
		signal: AbortSignal | undefined,
	): Promise<void> {
		const {moves} = this.match;
		for (let ms; open.length > 0 && !signal?.aborted && (ms = msFor(open.length)) > 0;) {
			this.update({stage, left: open.length});
			const index = open.pop()!;
			const done = await this.evaluate(moves.slice(0, index), [moves[index]!], {ms, signal});
			if (done && stage === 'refining') this.#refined.add(index);
		}

		if (!signal?.aborted) this.update({left: open.length});
	}

	/** What best play brings from the start. A proof that was saved outranks a new estimate. */
	#par(): Par | undefined {
		const saved = this.match.kind === 'dealt' ? this.match.par : undefined;
		const [best] = this.snapshot().root.evaluations;
		if (!best || (saved?.exact && !best.exact)) return saved;
		return {value: best.value, exact: best.exact};
	}

	#lineOf(move: string | undefined): Path {
		const {evaluations} = this.snapshot().node;
		const found = evaluations.find(one => (move ?? one.move) === one.move);
		if (!found) throw new Refusal('There is no such line to show here yet.');
		return found.line;
	}

	/** Adds some moves to the tree, and takes the first of them. */
	#walk(line: Path, kind: Detour['kind']): void {
		const from = this.at;
		let place: Place = this.snapshot();
		const length = place.node.steps.length + 1;
		for (const text of line) place = placeAt(...withMove(this.game, place.root, place.node, text));
		this.update({...placeAt(place.root, pathOf(place.node).slice(0, length)), detour: {from, kind}});
	}
}
