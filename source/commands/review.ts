import {settle, type Choices} from '../games/options.js';
import type {Match} from '../match/match.js';
import {Review} from '../analysis/review.js';
import {reviewThink} from './flags.js';
import {print, type Host} from './host.js';
import {Progress} from './progress.js';
import type {Session} from './session.js';

/** Reviews a match to the end, for output that can't be improved once it is printed. */
export async function reviewWhole(
	match: Match,
	choices: Choices,
	{engine, store}: Session,
	{stderr}: Host,
): Promise<Review> {
	const {think} = settle([reviewThink], choices);
	const review = new Review(match, engine);
	const progress = new Progress(stderr);
	review.subscribe(() => progress.tick(`Analysing: ${review.snapshot().left} to go`));
	await review.refine(undefined, think === undefined ? undefined : Number(think));
	progress.clear();
	if (match.kind === 'dealt') store.amend({...match, ...review.findings()});
	return review;
}

/** Prints a JSON object for each move of a review that was a decision. */
export function printReviewJson(review: Review, {stdout}: Host): void {
	const lines = review.grades().flatMap((grade, index) => {
		if (!grade) return [];
		const {move, seat} = review.steps[index]!;
		const {best, cost, exact, rank, text, reason, skill, luck} = grade;
		return [
			JSON.stringify({
				ply: index + 1,
				move,
				best,
				cost: Number(cost.toFixed(3)),
				exact,
				seat,
				rank,
				text,
				reason,
				skill,
				luck,
			}),
		];
	});
	print(stdout, lines);
}
