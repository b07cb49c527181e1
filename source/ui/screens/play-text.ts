import type {Names} from '../../games/seats.js';
import {replayCommand} from '../../match/command.js';
import type {Table} from '../../match/controller.js';
import {personWon} from '../../match/match.js';
import {muted, strong, styled, toneOf, tones} from '../theme.js';

/** The line under the board: whose move it is and the move so far, or the result. */
export function promptOf({match, view, turn, mover, steps}: Table, names: Names, draft: string): string {
	const {wording, secretive} = match.game;
	if (turn === undefined) {
		const [result] = wording.verdict(view, names) as [string];
		return personWon(match, view) ? strong(`★ ${result} ★`, tones.good) : strong(result);
	}

	if (mover !== 'human') return styled('Computer is thinking…', {ink: toneOf(names, turn)});
	const who = names[turn] === 'You' ? 'Your' : `${names[turn]}, your`;
	const last = steps.at(-1);
	const [reply] = last && !secretive ? wording.narrate(last, names) : [];
	// The padding keeps the centred line still while a move is typed.
	const prompt = `${strong(`${who} ${wording.prompt(view)}:`, toneOf(names, turn))} ${strong(draft.padEnd(secretive ? 6 : 3))}`;
	return reply === undefined ? prompt : `${prompt} ${muted(reply)}`;
}

/** The most pressing thing to say under the prompt. `note` is the board's quiet line. */
export function messageOf(
	table: Table,
	names: Names,
	complaint: string | undefined,
	note: () => string,
): string {
	const {match, view, mover, advice} = table;
	if (complaint !== undefined) return styled(complaint, {ink: tones.bad, bold: true});
	if (advice === 'coming') return muted('The coach is thinking…');
	if (advice !== undefined) return styled(advice.text, {ink: tones.good});
	if (mover !== undefined) return mover === 'human' ? note() : '';
	const [, explanation = muted(`Replay: ${replayCommand(match)}`)] = match.game.wording.verdict(view, names);
	return match.game.secretive ? `${strong('Play again? (y/n)')}  ${explanation}` : explanation;
}
