import {wholeNumber} from '../games/options.js';
import {caption, replay, type Match} from '../match/match.js';
import {playersOf} from '../match/players.js';
import {lastView, verdictOf} from '../match/result.js';
import {gradeInWords, outlookInWords, type Review} from '../match/review.js';
import {retry} from '../match/sequel.js';
import type {Dialogue} from './dialogue.js';
import {quitWords} from './play.js';

/** A review's moves, each with its grade. */
export function reviewLines(review: Review): string[] {
	const {match, steps} = review;
	const {game} = match;
	const players = playersOf(match, 'Human');
	const moves = review.grades().map((grade, index) => {
		const step = steps[index]!;
		const entry = game.wording.entry(step).replace(/ +/, ' ');
		return `${index + 1}. ${players[step.seat].name} ${entry}${grade ? `: ${gradeInWords(grade)}` : ''}`;
	});
	return [
		`${game.title} · ${caption(game, match.deal.choices)}`,
		...game.wording.board(steps[0]!.before, players),
		outlookInWords(match, review.snapshot().root, players),
		...moves,
		...verdictOf(match, lastView(match, replay(match)), players),
	];
}

/** Asks which move to play again, and resolves to the match as it stood before it. */
export async function askRetry(match: Match, dialogue: Dialogue): Promise<Match | undefined> {
	for (;;) {
		const line = await dialogue.ask('Press Enter to leave, or retry from move: ');
		if (!line || quitWords.test(line)) return undefined;
		const number = wholeNumber(line, 1, match.moves.length);
		if (number !== undefined) return retry(match, match.moves.slice(0, number - 1));
		dialogue.say(`Type a number from 1 to ${match.moves.length}.`);
	}
}
