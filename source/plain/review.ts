import {wholeNumber} from '../games/options.js';
import {namesOf} from '../games/seats.js';
import {caption, replay, retry, seatsOf, type Match} from '../match/match.js';
import {gradeInWords, longLookMs, outlookInWords} from '../match/review.js';
import type {Thinker} from '../match/thinker.js';
import type {Dialogue} from './dialogue.js';
import {quitWords} from './play.js';

/** Prints a match's moves, each with its grade as soon as that is known. */
export async function printReview(match: Match, thinker: Thinker, dialogue: Dialogue): Promise<void> {
	const {game} = match;
	const {steps, view} = replay(match);
	const names = namesOf(seatsOf(match), 'Human');
	const {signal} = new AbortController();
	dialogue.say(`${game.title} · ${caption(match)}`, ...game.wording.board(steps[0]!.before, names));
	for (const [index, step] of steps.entries()) {
		// A printed line can't be improved later, so each move gets its long look at once.
		const grade = await thinker(game, {kind: 'grade', step}, longLookMs(steps.length), signal);
		if (index === 0) dialogue.say(outlookInWords(match, grade!, names));
		const entry = game.wording.entry(step).replace(/ +/, ' ');
		dialogue.say(`${index + 1}. ${names[step.seat]} ${entry}${grade ? `: ${gradeInWords(grade)}` : ''}`);
	}

	dialogue.say(...game.wording.verdict(view, names));
}

/** Asks which move to play again, and resolves to the match as it stood before it. */
export async function askRetry(match: Match, dialogue: Dialogue): Promise<Match | undefined> {
	for (;;) {
		const line = await dialogue.ask('Press Enter to leave, or retry from move: ');
		if (!line || quitWords.test(line)) return undefined;
		const number = wholeNumber(line, 1, match.moves.length);
		if (number !== undefined) return retry(match, number - 1);
		dialogue.say(`Type a number from 1 to ${match.moves.length}.`);
	}
}
