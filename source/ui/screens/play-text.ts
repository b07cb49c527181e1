import {your, type Players} from '../../games/seats.js';
import {replayCommand} from '../../match/command.js';
import type {MatchSnapshot} from '../../match/controller.js';
import {personWon, verdictOf} from '../../match/result.js';
import type {Controls} from '../boards/game-ui.js';
import type {Message} from '../components/message.js';
import {muted, strong, styled, toneOf, tones} from '../theme.js';

/** The line under the board: whose move it is and the move so far, or the result. */
export function promptOf(
	{match, node, result, turn, mover}: MatchSnapshot,
	players: Players,
	controls: Pick<Controls<unknown>, 'asks' | 'shown'>,
	leaving: boolean,
): string[] {
	const {wording, capabilities} = match.game;
	if (turn === undefined) {
		const [verdict] = verdictOf(match, node.view, players) as [string];
		const banner = personWon(match, result) ? strong(`★ ${verdict} ★`, tones.good) : strong(verdict);
		return leaving ? [banner] : [banner, 'Play again? (y/n)'];
	}

	const tone = toneOf(players, turn);
	if (mover === 'computer') return [styled(`${players[turn].name} is thinking…`, {ink: tone})];
	const last = capabilities.narratesBoard ? undefined : node.steps.at(-1);
	const asked = `${your(players[turn])} ${controls.asks ?? wording.prompt(node.view)}:`;
	return [
		`${strong(asked, tone)} ${strong(controls.shown)}`,
		...(last ? wording.narrate(last, players).map(muted) : []),
	];
}

/** The most pressing thing to say under the prompt. `note` is the board's quiet line. */
export function messageOf(
	{match, node, mover, advice}: MatchSnapshot,
	players: Players,
	complaint: string | undefined,
	note: () => string,
): Message {
	if (complaint !== undefined) return {text: complaint, ink: tones.bad, bold: true};
	if (advice === 'coming') return {text: 'The coach is thinking…', ink: tones.muted};
	if (advice !== undefined) return {text: advice.text, ink: tones.good};
	if (mover !== undefined) return {text: mover === 'person' ? note() : ''};
	const [, explanation] = verdictOf(match, node.view, players);
	const command = replayCommand(match);
	return explanation ? {text: explanation} : {text: command ? `Replay: ${command}` : '', ink: tones.muted};
}
