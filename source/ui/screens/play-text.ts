import {your, type Players} from '../../games/seats.js';
import {aftermathOf, type Ending} from '../../app/aftermath.js';
import {replayCommand} from '../../match/replay-command.js';
import type {MatchSnapshot} from '../../match/controller.js';
import {lastView, personWon, verdictOf} from '../../match/result.js';
import type {Controls} from '../boards/game-ui.js';
import type {Message} from '../components/message.js';
import {muted, strong, styled, toneOf, tones} from '../theme.js';

const shortLine = 76;

/** The line under the board during play: whose move it is, and the move so far. */
export function playPrompt(
	{match, node, turn, mover}: MatchSnapshot,
	players: Players,
	controls: Pick<Controls<unknown>, 'asks' | 'shown'>,
): string[] {
	const {wording, hidesSecret} = match.game;
	const player = players[turn!];
	const tone = toneOf(players, turn!);
	if (mover === 'computer') return [styled(`${player.name} is thinking…`, {ink: tone})];
	const last = hidesSecret ? undefined : node.steps.at(-1);
	const asked = `${your(player)} ${controls.asks ?? wording.prompt(node.view)}:`;
	return [
		`${strong(asked, tone)} ${strong(controls.shown)}`,
		...(last ? wording.narrate(last, players).map(muted) : []),
	];
}

/** What to say under the prompt during play. `note` is the board's quiet line. */
export function playMessage({mover, advice}: MatchSnapshot, note: () => string): Message {
	if (advice === 'coming') return {text: 'The coach is thinking…', ink: tones.muted};
	if (advice !== undefined) return {text: advice.text, ink: tones.good};
	return {text: mover === 'person' ? note() : ''};
}

/** A short line to be proud of. */
export function starred(text: string): string {
	return strong(`★ ${text} ★`, tones.good);
}

/** A finished match's result. */
export function banner({match, node, result}: Ending, players: Players): string {
	const [verdict] = verdictOf(match, lastView(match, node), players) as [string];
	return personWon(match, result) ? starred(verdict) : strong(verdict);
}

/** What a finished match's result means or, where there is little to say, how to deal it again. */
export function endingMessage(ending: Ending, players: Players): Message {
	const {match, node} = ending;
	const sentences = [
		...verdictOf(match, lastView(match, node), players).slice(1),
		...aftermathOf(ending, players),
	];
	if (match.daily)
		sentences.push('Lines to paste to a friend are under Daily, and are printed when you quit.');
	// A line to itself keeps the last sentence whole.
	const head = sentences.slice(0, -1).join(' ');
	const text =
		head.length > 0 && head.length < shortLine ? `${head}\n${sentences.at(-1)}` : sentences.join(' ');
	if (text !== '' || match.game.scoring.kind === 'points') return {text};
	const command = replayCommand(match);
	return {text: command ? `Replay: ${command}` : '', ink: tones.muted};
}
