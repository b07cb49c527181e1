// Puts proofs and estimates together as the engine's answer.
import type {Evaluation} from '../../../search/engine.js';
import {squareName} from '../notation.js';
import type {Board} from './board.js';
import type {Estimates} from './estimate.js';
import {ceilingOf, type RootMove} from './mtdf.js';
import {bestMove, type ValuedLine, type Question, type Root} from './root.js';

/** A move's proven bounds, with the likeliest value between them. */
type Valued = RootMove & ValuedLine;

/** The best move and the moves among the questions, each once, best first. */
export function evaluations(
	{position, squares}: Board,
	{rootMoves, proven}: Root,
	estimates: Estimates,
	questions: readonly Question[],
): Evaluation[] {
	const best = proven.get(bestMove) ?? estimates.answerTo(bestMove);

	function answerFor({rank, lower}: RootMove): ValuedLine {
		const proof = proven.get(rank);
		if (proof) return proof;
		if (rank === best.line[0]) return best;
		if (questions.includes(rank)) return estimates.answerTo(rank);
		return {value: lower, line: [rank]};
	}

	const valued = rootMoves.map((move): Valued => {
		const {value, line} = answerFor(move);
		const capped = Math.min(value, move.upper, best.value);
		return {...move, value: Math.max(move.lower, capped), line};
	});
	// A move that is proven to do better than the favourite is expected to takes its place.
	const favourite = valued.find(({rank}) => rank === best.line[0])!;
	const first = valued.reduce((one, another) => (another.value > one.value ? another : one), favourite);
	const others = valued.filter(move => move !== first && questions.includes(move.rank));

	const name = (rank: number): string => squareName(position.size, squares[rank]!);
	const evaluation = ({rank, value, lower, line}: Valued, upper: number, exact: boolean): Evaluation => ({
		move: name(rank),
		value,
		lower,
		// Bounds that meet promise the one best line, so they stay apart until it is found.
		upper: exact ? value : Math.max(upper, lower + 1),
		exact,
		line: line.map(name),
	});
	return [
		evaluation(first, ceilingOf(rootMoves), proven.has(bestMove)),
		...others
			.sort((a, b) => b.value - a.value)
			.map(move => evaluation(move, move.upper, proven.has(move.rank))),
	];
}
