import {does, forSeat0, type Players} from '../games/seats.js';
import {marginOf, type Game} from '../games/game.js';
import type {Evaluation} from '../search/engine.js';
import {gradeInWords, gradesOf, mistakesOf, outlookInWords} from './grades.js';
import {lastView, verdictOf} from '../match/result.js';
import type {Detour, Review} from './review.js';
import {pathOf, type Node} from '../match/tree.js';

const detourNames: Readonly<Record<Detour['kind'], string>> = {
	refutation: 'Best play after the move',
	best: 'The best line',
	own: 'What if',
};
const longestPath = 6;

/** What each evaluated move of a position comes to for the mover, in a word or a number, best first. */
export function worthsOf(game: Game, {view, evaluations}: Node): Map<string, string> {
	const lead = forSeat0(game.turn(view) ?? 0, marginOf(game, view));
	// Estimates of different ages can disagree on which move is best.
	const worthOf = ({value, exact}: Evaluation): string =>
		`${exact ? '' : '~'}${game.wording.worth(lead + Math.min(value, evaluations[0]!.value))}`;
	return new Map(evaluations.map(one => [one.move, worthOf(one)]));
}

/** Where a review is, in parts that matter less toward the end. */
export function placeInWords(review: Review, players: Players): string[] {
	const {match, steps, at} = review;
	const {node, detour} = review.snapshot();
	const {wording} = match.game;
	if (detour) {
		const moves = pathOf(node)
			.slice(at)
			.map(move => wording.move(move));
		const shown = moves.length > longestPath ? ['…', ...moves.slice(-longestPath)] : moves;
		return [
			`${steps.length > 0 ? detourNames[detour.kind] : 'So far'}: ${shown.join(match.game.legalMoves ? ', ' : ' ')}`,
		];
	}

	const step = steps[at];
	if (!step) return [steps.length > 0 ? 'The end' : 'The start'];
	const grades = review.grades();
	const isWorst = !grades.includes(undefined) && mistakesOf(match, steps, grades)[0] === at;
	return [
		`Move ${at + 1} of ${steps.length}`,
		`${does(players[step.seat], 'play')} ${wording.move(step.move)}${isWorst ? ', the worst move' : ''}`,
	];
}

/** What the coach says of the position on show, a sentence or two each. Nothing until the engine has spoken. */
export function commentaryOf(review: Review, players: Players): string[] {
	const {match, steps, at} = review;
	const {game} = match;
	const {root, node, detour} = review.snapshot();
	const grade = detour ? undefined : review.grades()[at];
	if (grade) {
		const fortune = [
			grade.skill !== undefined && `Skill ${grade.skill}`,
			grade.luck !== undefined && `luck ${grade.luck}`,
		];
		const scores = fortune.filter(Boolean).join(', ');
		return [gradeInWords(grade), [grade.reason, scores && `${scores}.`].filter(Boolean).join(' ')].filter(
			Boolean,
		);
	}

	const ended = !detour && at === steps.length;
	const verdict = verdictOf(
		{...match, resigned: ended ? match.resigned : undefined},
		ended ? lastView(match, node) : node.view,
		players,
	);
	if (verdict.length > 0) return verdict;
	if (game.coach.noDecision?.(node.view) !== undefined)
		return detour ? [game.wording.instruction(node.view)] : ['An answer is not graded.'];
	const [best] = node.evaluations;
	if (!best || (!detour && at < steps.length)) return [];
	const tried = detour && gradesOf({game, moves: pathOf(node)}, root).at(-1);
	// A hint speaks to the mover, who may here be the reader's opponent.
	const advice = game.legalMoves
		? `The best move is ${game.wording.move(best.move)}. ${outlookInWords(match, node, players)}`
		: game.coach.hint(node.view, best).text;
	return [
		advice,
		...(tried?.reason ? [`As for ${game.wording.move(pathOf(node).at(-1)!)}: ${tried.reason}`] : []),
	];
}
