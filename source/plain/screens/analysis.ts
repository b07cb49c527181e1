import {
	commentaryOf,
	movesInWords,
	placeInWords,
	playedEvaluation,
	worthsOf,
} from '../../analysis/commentary.js';
import type {Review} from '../../analysis/review.js';
import {isPhysicalSet} from '../../app/flows/analysis.js';
import type {AnalysisScreen} from '../../app/screen.js';
import {joined, message, spoken, type Message} from '../../common/message.js';
import {does, type Players} from '../../games/seats.js';
import {playersOf} from '../../match/players.js';
import {boardAnswer, boardLines, boardQuestions} from '../board.js';
import type {Reader} from '../dialogue.js';
import type {Printer, PrinterContext} from '../printer.js';
import {usagesOf} from '../words.js';

/** The room for what a game shows beside a position. */
const insightRoom = {columns: 74, rows: 7};
const mostListed = 12;

const atPhysicalSet: Players = [
	{name: 'You', human: true, alone: true, side: 0},
	{name: 'The keeper', human: true, alone: false, side: 1},
];

/** What the moves of the position on show come to. */
function choiceLines(review: Review): Message[] {
	const {match} = review;
	const {game} = match;
	const {node} = review.snapshot();
	const [best] = node.evaluations;
	if (!best) return [];
	if (game.insight) return game.insight(node.view, best, playedEvaluation(review), insightRoom);
	const worths = [...worthsOf(game, node)]
		.slice(0, mostListed)
		.map(([move, {text}]) => message`${game.wording.move(move)} ${text}`);
	const mover = playersOf(match, 'You')[game.turn(node.view)!];
	return [message`${does(mover, 'end')} with: ${joined(worths, ', ')}.`];
}

/** The whole of the line that has just been stepped into. */
function lineAhead(review: Review): Message {
	return message`The line: ${movesInWords(review.match.game, review.snapshot().detour!.line)}.`;
}

function positionLines({review, following}: AnalysisScreen, reader: Reader): Message[] {
	const {match} = review;
	const players = playersOf(match, 'You');
	return [
		...(following ? [lineAhead(review)] : []),
		message`${joined(placeInWords(review, players), ': ')}.`,
		...boardLines(match, review.snapshot().node.view, reader),
		...choiceLines(review),
		...commentaryOf(review, players),
	];
}

/** What to do next at a physical set: a guess, with the colours to pick out of the box, or the form of an answer. */
function adviceLines(review: Review, reader: Reader): Message[] {
	const {coach, wording} = review.match.game;
	const {view, evaluations} = review.snapshot().node;
	const [best] = evaluations;
	if (!best) return [wording.instruction(view)];
	const hint = coach.hint(view, best).text;
	return reader.spoken ? [hint] : [hint, `${best.move} is ${spoken(wording.move(best.move))}.`];
}

/** Tells of a physical set's guesses and answers as they are typed. The board on the table needs no printing. */
function physicalSetTeller(reader: Reader): (screen: AnalysisScreen) => Message[] {
	let made: number | undefined;
	let hasExplained = false;
	return ({review, view}) => {
		const {match} = review;
		const {wording} = match.game;
		const {steps, evaluations} = review.snapshot().node;
		const wentOn = made !== undefined && steps.length > made;
		made = steps.length;
		const news = wentOn ? wording.narrate(steps.at(-1)!, atPhysicalSet) : boardLines(match, view, reader);
		if (match.game.turn(view) === undefined) return [...news, ...wording.verdict(view, atPhysicalSet)];
		// The form of an answer needs saying only once.
		if (evaluations.length === 0 && hasExplained) return news;
		hasExplained ||= evaluations.length === 0;
		return [...news, ...adviceLines(review, reader)];
	};
}

/** Prints the analysis board, a position at a time. */
export function analysisPrinter({dialogue}: PrinterContext, first: AnalysisScreen): Printer<AnalysisScreen> {
	const reader = dialogue.options;
	const {review} = first;
	const {match} = review;
	const physical = isPhysicalSet(review);
	const describe = physical
		? physicalSetTeller(reader)
		: (screen: AnalysisScreen) => positionLines(screen, reader);
	const questions = [...boardQuestions(match), ...(physical ? ['hint', 'codes'] : [])];
	const instruction = physical
		? 'Type each guess that you make, and then the answer that it got. Enter makes the guess that is advised.'
		: 'Type a move for either side, or Enter for the next.';
	if (!first.passing)
		dialogue.say(instruction, `Also: ${[...questions, ...usagesOf(first.actions)].join(', ')}.`);
	let told: AnalysisScreen | undefined;

	return {
		update(screen) {
			if (screen.busy) return;
			if (screen.visit !== told?.visit) dialogue.say(...describe(screen));
			if (screen.remark !== undefined && screen.remark !== told?.remark) dialogue.say(screen.remark);
			told = screen;
		},

		prompt({view}) {
			const {game} = match;
			return `Your ${game.turn(view) === undefined ? 'move' : game.wording.prompt(view)}: `;
		},

		answer(line, {view}) {
			if (physical && /^hint$/i.test(line)) return adviceLines(review, reader);
			if (physical && /^codes$/i.test(line)) {
				const codes = choiceLines(review);
				return codes.length > 0 ? codes : adviceLines(review, reader);
			}

			return boardAnswer(line, match, view);
		},

		questions: () => questions,
		instruction: () => instruction,
	};
}
