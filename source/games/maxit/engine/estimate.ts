// Iterative deepening over the look-ahead, on a transposition table of its own so that no estimate meets a proof.
import type {Deadline} from '../../../search/deadline.js';
import type {Board} from './board.js';
import {
	estimateMove,
	likelyLine,
	estimateRival,
	loadLookahead,
	loadReductions,
	staticValue,
} from './lookahead.js';
import {searchRoot, startRootSearch, untested, type RootSearch} from './mtdf.js';
import {runUntil} from './nodes.js';
import {loadOverflow} from './overflow.js';
import {bestMove, movesOf, type ValuedLine, type Question, type Root} from './root.js';
import {heaviest} from './entry.js';
import {TranspositionTable, useEntries} from './transposition-table.js';

const entriesPerMs = 2000;
/** 12 MB. */
const mostTableBits = 20;
/** An entry's weight is half its depth. */
const deepest = 2 * heaviest;

const table = new TranspositionTable(mostTableBits);

/** The estimates of one call, which start as static values. */
export class Estimates {
	readonly #board: Board;
	readonly #root: Root;
	readonly #answers = new Map<Question, ValuedLine>();
	#depth = 0;

	constructor(board: Board, root: Root, questions: readonly Question[]) {
		this.#board = board;
		this.#root = root;
		loadLookahead(board);
		for (const question of questions) {
			const answers = movesOf(root, question).map(({rank}) => ({
				value: staticValue(board.high, board.low, 0, rank),
				line: [rank],
			}));
			this.#answers.set(
				question,
				answers.reduce((best, answer) => (answer.value > best.value ? answer : best)),
			);
		}
	}

	/** Whether the estimates are more than static values. */
	get isSearched(): boolean {
		return this.#depth > 0;
	}

	/** The estimate for one of the questions. */
	answerTo(question: Question): ValuedLine {
		return this.#answers.get(question)!;
	}

	/** Looks two moves further ahead at a time until the deadline. The answers change together, as a depth ends. */
	deepen(questions: readonly Question[], deadline: Deadline, onDepth: () => void): void {
		if (deadline.isOver()) return;
		const ms = deadline.left();
		loadReductions(this.#board, ms);
		if (!this.isSearched) table.reset();
		table.growTo(entriesPerMs * ms);
		useEntries(table.entries);
		while (this.#depth < deepest) {
			const finished = this.#searchDepth(questions, this.#depth + 2, deadline);
			if (!finished) return;
			onDepth();
		}
	}

	/** Tells whether the depth was finished. */
	#searchDepth(questions: readonly Question[], depth: number, deadline: Deadline): boolean {
		const board = this.#board;
		const moves = new Map(this.#root.rootMoves.map(({rank}) => [rank, untested(rank)]));
		const searches = questions.map((question): RootSearch => {
			const {value, line} = this.answerTo(question);
			return startRootSearch(
				movesOf(this.#root, question).map(({rank}) => moves.get(rank)!),
				line[0]!,
				value,
			);
		});
		const finished = runUntil(deadline, () => {
			for (const search of searches)
				searchRoot(search, board.scale, (rank, target) => {
					const isWanted = rank === search.leader.rank || questions.includes(rank);
					const estimate = isWanted ? estimateMove : estimateRival;
					return estimate(board.high, board.low, 0, rank, target, depth);
				});
		});
		loadOverflow(board);
		if (finished) this.#depth = depth;
		// A new leader at an unfinished depth has beaten the old one, but has no value to set beside those of others.
		const asksOnlyForBest = questions.length === 1 && questions[0] === bestMove;
		if (!finished && !asksOnlyForBest) return false;
		for (const [index, {leader}] of searches.entries()) {
			const question = questions[index]!;
			const value = finished ? leader.lower : this.answerTo(question).value;
			this.#answers.set(question, {value, line: likelyLine(board, leader.rank, value)});
		}

		return finished;
	}
}
