import {commandsAfter, lessonOf, meaningOf} from '../../app/ending-text.js';
import type {Ending} from '../../app/ending.js';
import type {Outcome, TableScreen} from '../../app/screen.js';
import {joined, written, type Message} from '../../common/message.js';
import {listed} from '../../common/words.js';
import {your} from '../../games/seats.js';
import type {MatchSnapshot} from '../../match/controller.js';
import {opponentOf, playersOf, twoPeople} from '../../match/players.js';
import {lastView} from '../../match/result.js';
import {shareLines} from '../../training/daily.js';
import {boardAnswer, boardLines, boardQuestions} from '../board.js';
import type {Dialogue, Reader} from '../dialogue.js';
import type {Printer, PrinterContext} from '../printer.js';
import {resultLines} from '../result.js';
import {otherWords} from '../words.js';

/** Whether the position has to be shown again. Clues add up to their board, so that is needed only after an undo, or for another player. */
function isBoardDue(seen: MatchSnapshot, now: MatchSnapshot): boolean {
	if (now.mover !== 'person') return false;
	const isSameBoard = now.turn === seen.turn || !twoPeople(now.match);
	if (now.match.game.hidesSecret && isSameBoard) return now.node.steps.length < seen.node.steps.length;
	return now.node.view !== seen.node.view;
}

/** What has happened between two looks at a match. */
function newsOf(seen: MatchSnapshot, now: MatchSnapshot, reader: Reader): Message[] {
	const {match, node, advice} = now;
	const players = playersOf(match, 'You');
	const lines = node.steps
		.slice(seen.node.steps.length)
		.flatMap(step => match.game.wording.narrate(step, players));
	const isNewlyProven = now.proven && !seen.proven && now.mover === 'person';
	if (isNewlyProven && match.kind === 'dealt') lines.push("The computer's play is now proven perfect.");
	if (isBoardDue(seen, now)) lines.push(...boardLines(match, lastView(match, node), reader));
	if (typeof advice === 'object' && advice !== seen.advice) lines.push(advice.text);
	return lines;
}

function openingLines({announcement, play: {match, node, mover}}: TableScreen, reader: Reader): Message[] {
	const lines: Message[] = announcement === undefined ? [] : [announcement];
	const last = node.steps.at(-1);
	// A friend's move comes in a code, so nothing has told of it yet. A race's board has it.
	if (last && opponentOf(match).kind === 'friend' && !match.game.hidesSecret)
		lines.push(...match.game.wording.narrate(last, playersOf(match, 'You')));
	if (match.game.hidesSecret || mover === 'person')
		lines.push(...boardLines(match, lastView(match, node), reader));
	return lines;
}

function outcomeLines(
	{tone, headline, detail}: Outcome,
	{match, node, result}: MatchSnapshot,
	reader: Reader,
): Message[] {
	const words = [headline, detail].filter(one => one !== undefined);
	const lines = words.length > 0 ? [joined(words)] : [];
	if (!result || tone === 'wrong') return lines;
	const board = match.game.hidesSecret || reader.spoken ? [] : boardLines(match, node.view, reader);
	return [...board, ...resultLines(match, node, reader.spoken ? 'You' : 'Human'), ...lines];
}

function sayEnding(ending: Ending, saving: boolean, dialogue: Dialogue): void {
	const {match, streak = 0} = ending;
	if (saving || match.friend) dialogue.say(...meaningOf(ending), ...(lessonOf(ending)?.lines ?? []));
	dialogue.sayAsIs(...commandsAfter(ending));
	if (match.daily) dialogue.say('', ...shareLines(match, streak, !dialogue.options.spoken), '');
}

/** Whether a live game has come to wait for the friend, which plain mode does with no prompt. */
function isNewlyWaiting({play, awaits}: TableScreen, seen: TableScreen | undefined): boolean {
	return play.mover === 'friend' && awaits !== undefined && seen?.play.mover !== 'friend';
}

function sayNews({text, line}: NonNullable<TableScreen['news']>, dialogue: Dialogue): void {
	dialogue.say(text);
	if (line !== undefined) dialogue.sayAsIs(line);
}

/** The words for what can follow an outcome that has no question. */
function waysOn(actions: TableScreen['actions']): string {
	return listed([...otherWords(actions), 'leave']);
}

/** Prints a game or an exercise as it is played. */
export function tablePrinter({app, dialogue}: PrinterContext): Printer<TableScreen> {
	const reader = dialogue.options;
	let seen: TableScreen | undefined;
	/** The position that the last note was on. */
	let noted: unknown;
	let instructed = false;
	let concluded = false;

	/** What comes just before the question that follows an outcome. */
	function conclude({ending, actions, passing, outcome}: TableScreen): void {
		if (ending) sayEnding(ending, app.session.saving, dialogue);
		const others = otherWords(actions);
		const isAsked = outcome!.question !== undefined && !passing;
		if (isAsked && reader.interactive && others.length > 0)
			dialogue.say(`You can also type ${listed(others)}.`);
	}

	/** What comes just before the prompt for a move. */
	function prepare({note, play: {match, node, mover}}: TableScreen): void {
		if (mover === 'friend') return;
		if (note && noted !== node.view) dialogue.say(note.text);
		noted = node.view;
		if (match.game.hidesSecret && !instructed) dialogue.say(match.game.wording.instruction(node.view));
		instructed = true;
	}

	return {
		update(screen) {
			const {play, outcome, news, busy} = screen;
			dialogue.say(...(seen ? newsOf(seen.play, play, reader) : openingLines(screen, reader)));
			if (outcome && !seen?.outcome) {
				dialogue.say(...outcomeLines(outcome, play, reader));
				noted = undefined;
				concluded = false;
			} else if (
				outcome?.detail !== undefined &&
				written(outcome.detail) !== written(seen!.outcome!.detail!)
			) {
				// Giving up a round's last puzzle brings the score.
				dialogue.say(outcome.detail);
			}

			if (news && JSON.stringify(news) !== JSON.stringify(seen?.news)) sayNews(news, dialogue);
			if (isNewlyWaiting(screen, seen))
				dialogue.say(`Waiting for ${playersOf(play.match, 'You')[play.turn!].name}…`);
			seen = screen;
			if (busy) return;
			if (!outcome) prepare(screen);
			else if (!concluded) conclude(screen);
			concluded = true;
		},

		prompt({outcome, actions, play: {match, node, turn, mover}}) {
			if (outcome?.question !== undefined) return `${outcome.question} (y/n) `;
			if (outcome) return `Type ${waysOn(actions)}: `;
			const player = playersOf(match, 'You')[turn!];
			if (mover === 'friend') return `Paste ${player.name}'s code, or type leave: `;
			return `${your(player)} ${match.game.wording.prompt(node.view)}: `;
		},

		needsInput: ({play, outcome}) => !outcome && play.mover !== 'friend',

		answer(line, {outcome, play: {match, node}}) {
			if (line === '' && !outcome) return [match.game.wording.instruction(node.view)];
			return boardAnswer(line, match, lastView(match, node));
		},

		questions: ({play}) => boardQuestions(play.match),

		instruction({outcome, actions, play: {match, node}}) {
			if (!outcome) return match.game.wording.instruction(node.view);
			return `Type ${outcome.question === undefined ? waysOn(actions) : 'y or n'}.`;
		},
	};
}
