import {your, type Players} from '../../games/seats.js';
import {aftermathOf, type Ending} from '../../match/aftermath.js';
import {replayCommand} from '../../match/command.js';
import type {MatchSnapshot} from '../../match/controller.js';
import {lastView, personWon, verdictOf} from '../../match/result.js';
import type {Controls} from '../boards/game-ui.js';
import type {Message} from '../components/message.js';
import {muted, strong, styled, toneOf, tones} from '../theme.js';

const shortLine = 76;

/** The line under the board: whose move it is and the move so far, or the result. */
export function promptOf(
	{match, node, result, turn, mover}: MatchSnapshot,
	players: Players,
	controls: Pick<Controls<unknown>, 'asks' | 'shown'>,
	leaving: boolean,
): string[] {
	const {wording, capabilities} = match.game;
	if (turn === undefined) {
		const [verdict] = verdictOf(match, lastView(match, node), players) as [string];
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

/** What a finished match's result means or, where there is little to say, how to deal it again. */
export function endingMessage(ending: Ending, players: Players): Message {
	const {match, node} = ending;
	const sentences = [
		...verdictOf(match, lastView(match, node), players).slice(1),
		...aftermathOf(ending, players),
	];
	// A line to itself keeps the last sentence whole.
	const head = sentences.slice(0, -1).join(' ');
	const text =
		head.length > 0 && head.length < shortLine ? `${head}\n${sentences.at(-1)}` : sentences.join(' ');
	if (text !== '' || match.game.margin) return {text};
	const command = replayCommand(match);
	return {text: command ? `Replay: ${command}` : '', ink: tones.muted};
}

/** What to say under the prompt during play. `note` is the board's quiet line. */
export function playMessage({mover, advice}: MatchSnapshot, note: () => string): Message {
	if (advice === 'coming') return {text: 'The coach is thinking…', ink: tones.muted};
	if (advice !== undefined) return {text: advice.text, ink: tones.good};
	return {text: mover === 'person' ? note() : ''};
}
