// The lines under the board of a match.
import {lessonOf, meaningOf, replayLines} from '../../app/ending-text.js';
import type {Outcome, TableScreen} from '../../app/screen.js';
import {joined, written, type Message} from '../../common/message.js';
import {your, type Players} from '../../games/seats.js';
import type {MatchSnapshot} from '../../match/controller.js';
import {lastView, verdictOf} from '../../match/result.js';
import type {Remark} from '../components/remark.js';
import {inRows} from '../text.js';
import {muted, strong, styled, toneOf, tones} from '../theme.js';

const shortLine = 76;
const rowsForLine = 2;

/** What the computer has just played, where the board leaves that to be said. */
function lastMove({match: {game}, node}: MatchSnapshot, players: Players): string[] {
	const last = node.steps.at(-1);
	if (!last || game.hidesSecret) return [];
	return game.wording.narrate(last, players).map(words => muted(written(words)));
}

/** The line under the board during play: whose move it is, and the move so far. */
export function playPrompt(play: MatchSnapshot, players: Players, shown: string, asks?: string): string[] {
	const {match, node, turn, mover} = play;
	const player = players[turn!];
	const tone = toneOf(players, turn!);
	if (mover === 'computer') return [styled(`${player.name} is thinking…`, {ink: tone})];
	if (mover === 'friend') return [styled(`Waiting for ${player.name}…`, {ink: tone})];
	const asked = `${your(player)} ${asks ?? match.game.wording.prompt(node.view)}:`;
	return [`${strong(asked, tone)} ${strong(shown)}`, ...lastMove(play, players)];
}

/** The news of a game with a friend. Their line fills the room, so the prompt has the words that go with it. */
export function newsRemark({text, line}: NonNullable<TableScreen['news']>, columns: number): Remark {
	if (line === undefined) return {words: text, ink: tones.accent};
	const rows = inRows(line, Math.max(1, columns - 2));
	if (rows.length > rowsForLine) return {words: 'It is too long for here; press z to see it.'};
	// A short last row would be centred, and easy to miss.
	return {words: rows.map(row => row.padEnd(rows[0]!.length)).join('\n')};
}

/** What to say under the prompt during play. `boardNote` gives the board's own quiet line. */
export function playRemark({play: {mover, advice}, note}: TableScreen, boardNote: () => string): Remark {
	if (advice === 'coming') return {words: 'The coach is thinking…', ink: tones.muted};
	if (advice !== undefined) return {words: advice.text, ink: tones.good};
	if (mover !== 'person') return {words: ''};
	return {words: note?.text ?? boardNote()};
}

/** The line under the board once there is an outcome. */
export function outcomePrompt(
	{tone, headline, question}: Outcome,
	play: MatchSnapshot,
	players: Players,
): string[] {
	const {match, node} = play;
	// The banner has one row, even for a result that plain mode gives two lines.
	const text = written(headline ?? verdictOf(match, lastView(match, node), players)[0]!).replace('\n', ' ');
	if (tone === 'wrong') return [strong(text, tones.bad), ...lastMove(play, players)];
	const banner = tone === 'won' ? strong(`★ ${text} ★`, tones.good) : strong(text);
	return question === undefined ? [banner] : [banner, `${question} (y/n)`];
}

/** Sentences in two lines if the last can have one to itself, which keeps it whole. */
function inLines(sentences: readonly Message[]): Message {
	const head = joined(sentences.slice(0, -1));
	const {length} = written(head);
	return length > 0 && length < shortLine ? joined([head, sentences.at(-1)!], '\n') : joined(sentences);
}

/** What an outcome means or, where there is little to say, how to deal the game again. */
export function outcomeRemark({outcome, ending, news, play}: TableScreen, players: Players): Remark {
	const {match, node, advice} = play;
	const lead = outcome!.detail ?? news?.text;
	const meaning = ending ? meaningOf(ending) : [];
	if (lead !== undefined) return {words: meaning.length > 0 ? joined([lead, joined(meaning)], '\n') : lead};
	// Only a bot's forfeit ends a game with something to say.
	if (typeof advice === 'object') return {words: advice.text, ink: tones.bad};
	if (!ending) return {words: ''};
	const sentences = [...verdictOf(match, lastView(match, node), players).slice(1), ...meaning];
	const lesson = lessonOf(ending);
	if (ending.match.daily)
		sentences.push('Lines for a friend are under Daily, and are printed when you quit.');
	else if (lesson) sentences.push(lesson.brief);
	// A game for points is about to get its par.
	if (sentences.length > 0 || match.game.scoring.kind === 'points') return {words: inLines(sentences)};
	return {words: replayLines(ending.match).join(), ink: tones.muted};
}
