import {attempt, Refusal} from '../games/refusal.js';
import {namesOf, your, type Names} from '../games/seats.js';
import type {Controller, Table} from '../match/controller.js';
import {seatsOf} from '../match/match.js';
import type {Dialogue} from './dialogue.js';

/** The words that ask to leave. */
export const quitWords = /^(q|quit|exit)$/i;

function helpLines({match: {game}, view}: Table): string[] {
	const check = game.secretive ? 'check (alone or before a guess), ' : '';
	return [
		...game.wording.rules(view),
		game.wording.instruction(view),
		`Also: undo, redo, hint, ${check}board, help, quit.`,
	];
}

function promptOf({match, view, turn}: Table, names: Names): string {
	return `${your(names[turn!])} ${match.game.wording.prompt(view)}: `;
}

/** Carries out a line, and returns what to say back at once. */
function obey(line: string, controller: Controller, names: Names): string[] {
	const table = controller.snapshot();
	const {wording} = table.match.game;
	const command = line.toLowerCase();
	if (command === '') return [wording.instruction(table.view)];
	if (command === 'help' || command === '?') return helpLines(table);
	if (command === 'board') return wording.board(table.view, names);

	if (command === 'undo' || command === 'redo' || command === 'hint') controller[command]();
	else if (command.startsWith('check')) controller.check(command.slice('check'.length));
	else controller.play(line);
	return [];
}

/** What has happened between two looks at the table. */
function news(seen: Table, now: Table, names: Names): string[] {
	const {game} = now.match;
	const wentBack = now.steps.length < seen.steps.length;
	// Where the clues are the whole board, they are on show already.
	const boardDue = now.mover === 'human' && (game.secretive ? wentBack : now.view !== seen.view);
	return [
		...now.steps.slice(seen.steps.length).flatMap(step => game.wording.narrate(step, names)),
		...(now.proven && !seen.proven && now.mover === 'human'
			? ["The computer's play is now proven perfect."]
			: []),
		...(boardDue ? game.wording.board(now.view, names) : []),
		...(typeof now.advice === 'object' && now.advice !== seen.advice ? [now.advice.text] : []),
	];
}

/** How a match is played. `spoken` says what may be typed before each prompt, where a board can't be taken in at a glance. */
export type Manner = {readonly ring: () => void; readonly spoken: boolean};

/** Plays a match in lines of text. Resolves to true if it was finished, and false if the player quit. */
export async function playMatch(
	controller: Controller,
	dialogue: Dialogue,
	{ring, spoken}: Manner,
): Promise<boolean> {
	let seen = controller.snapshot();
	const {wording, secretive} = seen.match.game;
	const names = namesOf(seatsOf(seen.match), 'Human');
	if (secretive || seen.mover === 'human') dialogue.say(...wording.board(seen.view, names));
	controller.start();

	for (let instructed: unknown; ;) {
		const now = controller.snapshot();
		dialogue.say(...news(seen, now, names));
		seen = now;
		if (now.mover === undefined) return true;
		if (now.mover !== 'human' || now.advice === 'coming') {
			await controller.changed();
			continue;
		}

		if (secretive ? instructed === undefined : spoken && instructed !== now.view)
			dialogue.say(wording.instruction(now.view));
		instructed = now.view;
		const line = await dialogue.demand(promptOf(now, names));
		if (quitWords.test(line)) return false;
		const reply = attempt(() => obey(line, controller, names));
		if (reply instanceof Refusal) ring();
		dialogue.say(...(reply instanceof Refusal ? [reply.message] : reply));
	}
}
