import {attempt, Refusal} from '../games/refusal.js';
import {your, type Players} from '../games/seats.js';
import type {Controller, MatchSnapshot} from '../match/controller.js';
import {ratedCaption} from '../match/match.js';
import {playersOf} from '../match/players.js';
import {isRated} from '../match/rating.js';
import type {Dialogue} from './dialogue.js';

/** The words that ask to leave. */
export const quitWords = /^(q|quit|exit)$/i;

function helpLines({match: {game}, node: {view}}: MatchSnapshot): string[] {
	const check = game.coach.check ? 'check (alone or before a guess), ' : '';
	return [
		...game.wording.rules(view),
		game.wording.instruction(view),
		`Also: undo, redo, hint, ${check}board, resign, help, quit.`,
	];
}

/** Carries out a line, and returns what to say back at once. */
function obey(line: string, controller: Controller, players: Players): string[] {
	const now = controller.snapshot();
	const {wording} = now.match.game;
	const command = line.toLowerCase();
	if (command === '') return [wording.instruction(now.node.view)];
	if (command === 'help' || command === '?') return helpLines(now);
	if (command === 'board') return wording.board(now.node.view, players);

	if (command === 'undo' || command === 'redo' || command === 'hint' || command === 'resign')
		controller[command]();
	else if (command.startsWith('check')) controller.check(command.slice('check'.length));
	else controller.play(line);
	return [];
}

/** What has happened between two looks at the match. */
function news(seen: MatchSnapshot, now: MatchSnapshot, players: Players): string[] {
	const {wording, capabilities} = now.match.game;
	const {steps, view} = now.node;
	const wentBack = steps.length < seen.node.steps.length;
	const boardDue =
		now.mover === 'person' && (capabilities.narratesBoard ? wentBack : view !== seen.node.view);
	return [
		...steps.slice(seen.node.steps.length).flatMap(step => wording.narrate(step, players)),
		...(now.proven && !seen.proven && now.mover === 'person'
			? ["The computer's play is now proven perfect."]
			: []),
		...(boardDue ? wording.board(view, players) : []),
		...(typeof now.advice === 'object' && now.advice !== seen.advice ? [now.advice.text] : []),
	];
}

/** How a match is played. `spoken` says what may be typed before each prompt, where a board can't be taken in at a glance. */
export type Manner = {readonly ring: () => void; readonly spoken: boolean; readonly counts: boolean};

/** Plays a match in lines of text. Resolves to true if it was finished, and false if the player quit. */
export async function playMatch(
	controller: Controller,
	dialogue: Dialogue,
	{ring, spoken, counts}: Manner,
): Promise<boolean> {
	let seen = controller.snapshot();
	const {wording, capabilities} = seen.match.game;
	const players = playersOf(seen.match, 'Human');
	// Elsewhere the player chose the opponent, and nothing is at stake.
	if (seen.match.matched || (counts && isRated(seen.match, seen.match.deal.choices)))
		dialogue.say(ratedCaption(seen.match));
	if (capabilities.narratesBoard || seen.mover === 'person')
		dialogue.say(...wording.board(seen.node.view, players));
	controller.start();

	for (let instructed: unknown; ;) {
		const now = controller.snapshot();
		const {view} = now.node;
		dialogue.say(...news(seen, now, players));
		seen = now;
		if (now.turn === undefined) return true;
		if (now.mover === 'computer' || now.advice === 'coming') {
			await controller.changed();
			continue;
		}

		if (capabilities.narratesBoard ? instructed === undefined : spoken && instructed !== view)
			dialogue.say(wording.instruction(view));
		instructed = view;
		const line = await dialogue.demand(`${your(players[now.turn])} ${wording.prompt(view)}: `);
		if (quitWords.test(line)) return false;
		const reply = attempt(() => obey(line, controller, players));
		if (reply instanceof Refusal) ring();
		dialogue.say(...(reply instanceof Refusal ? [reply.message] : reply));
	}
}
