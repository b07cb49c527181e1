import {your, type Names} from '../../games/seats.js';
import {replayCommand} from '../../match/command.js';
import type {Table} from '../../match/controller.js';
import {personWon} from '../../match/match.js';
import type {Message} from '../components/message.js';
import {muted, strong, styled, toneOf, tones} from '../theme.js';

/** The line under the board: whose move it is and the move so far, or the result. */
export function promptOf({match, view, turn, mover, steps}: Table, names: Names, draft: string): string[] {
	const {wording, secretive} = match.game;
	if (turn === undefined) {
		const [result] = wording.verdict(view, names) as [string];
		const banner = personWon(match, view) ? strong(`★ ${result} ★`, tones.good) : strong(result);
		return secretive ? [banner, 'Play again? (y/n)'] : [banner];
	}

	if (mover !== 'human') return [styled('Computer is thinking…', {ink: toneOf(names, turn)})];

	const last = steps.at(-1);
	// The padding keeps the centred line still while a move is typed.
	const prompt = `${strong(`${your(names[turn])} ${wording.prompt(view)}:`, toneOf(names, turn))} ${strong(draft.padEnd(secretive ? 6 : 3))}`;
	return [prompt, ...(last && !secretive ? wording.narrate(last, names).map(muted) : [])];
}

/** The most pressing thing to say under the prompt. `note` is the board's quiet line. */
export function messageOf(
	table: Table,
	names: Names,
	complaint: string | undefined,
	note: () => string,
): Message {
	const {match, view, mover, advice} = table;
	if (complaint !== undefined) return {text: complaint, ink: tones.bad, bold: true};
	if (advice === 'coming') return {text: 'The coach is thinking…', ink: tones.muted};
	if (advice !== undefined) return {text: advice.text, ink: tones.good};
	if (mover !== undefined) return {text: mover === 'human' ? note() : ''};
	const [, explanation] = match.game.wording.verdict(view, names);
	return explanation ? {text: explanation} : {text: `Replay: ${replayCommand(match)}`, ink: tones.muted};
}
