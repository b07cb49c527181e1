import {factsOf, gradeInWords, outlookInWords} from '../analysis/grades.js';
import {caption, replay} from '../match/match.js';
import {lastView, verdictOf} from '../match/result.js';
import type {Review} from '../analysis/review.js';
import type {Dialogue} from './dialogue.js';
import {Voice} from './voice.js';

/** Says a review's moves, each with its grade, and a summary. */
export function sayReview(review: Review, dialogue: Dialogue): void {
	const {match, steps} = review;
	const {game} = match;
	const voice = new Voice(dialogue, match);
	const {players} = voice;
	const grades = review.grades();
	const moves = grades.map((grade, index) => {
		const step = steps[index]!;
		const entry = game.wording.entry(step).replace(/ +/, ' ');
		const words = grade ? `: ${[gradeInWords(grade), grade.reason].filter(Boolean).join(' ')}` : '';
		return `${index + 1}. ${players[step.seat].name} ${entry}${words}`;
	});
	const facts = factsOf(match, steps, grades);
	voice.say(steps[0]!.before, [
		`${game.title} · ${match.kind === 'dealt' ? caption(game, match.deal.choices) : ''}`,
		...voice.board(steps[0]!.before),
		outlookInWords(match, review.snapshot().root, players),
		...moves,
		...verdictOf(match, lastView(match, replay(match)), players),
		...(facts.length > 0 ? [`${facts.join('. ')}.`] : []),
	]);
}
