import {gradeLines} from '../../analysis/commentary.js';
import {outlookInWords} from '../../analysis/grades.js';
import type {Review} from '../../analysis/review.js';
import {highlightOf, summaryOf} from '../../analysis/summary.js';
import type {ReportScreen} from '../../app/screen.js';
import {joined, message, type Message} from '../../common/message.js';
import {ratedCaption, replay} from '../../match/match.js';
import {playersOf} from '../../match/players.js';
import {boardLines} from '../board.js';
import type {Reader} from '../dialogue.js';
import type {Printer, PrinterContext} from '../printer.js';
import {resultLines} from '../result.js';

/** A review: its summary and the move to learn from, and then every move with its grade. */
function reportLines(review: Review, reader: Reader): Message[] {
	const {match, steps} = review;
	const {game} = match;
	const players = playersOf(match, 'You');
	const grades = review.grades();
	const moves = steps.map((step, index) => {
		const grade = grades[index];
		const move = message`${index + 1}. ${players[step.seat].name} ${joined(game.wording.entry(step))}`;
		return grade ? message`${move}: ${joined(gradeLines(grade))}` : move;
	});
	const facts = summaryOf(match, steps, grades);
	return [
		`${game.title} · ${ratedCaption(match)}`,
		...(facts.length > 0 ? [`${facts.join(', ')}.`] : []),
		...(highlightOf(match, steps, grades)?.lines ?? []),
		...boardLines(match, steps[0]!.before, reader),
		outlookInWords(match, review.snapshot().root, players),
		...moves,
		...resultLines(match, replay(match), 'You'),
	];
}

/** Prints a whole game's review, once it is done. */
export function reportPrinter({dialogue, startProgress}: PrinterContext): Printer<ReportScreen> {
	const progress = startProgress();
	let printed = false;
	return {
		update({review, busy}) {
			if (busy) progress.tick(`Analysing: ${review.snapshot().left} to go`);
			if (busy || printed) return;
			printed = true;
			progress.clear();
			dialogue.say(...reportLines(review, dialogue.options));
		},

		prompt: () =>
			dialogue.options.interactive ? 'Press Enter to leave, or look closer at move: ' : undefined,
	};
}
