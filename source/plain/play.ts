import {attempt, Refusal} from '../common/refusal.js';
import {your} from '../games/seats.js';
import type {Controller, MatchSnapshot} from '../match/controller.js';
import {helpWords, Quit, quitWords, type Dialogue} from './dialogue.js';
import {Voice} from './voice.js';

/** What a caller adds to the playing of a match. */
export type Manner = {
	readonly ring: () => void;
	/** Called once the computer has nothing to do. It gives lines to say, `wait` to be called again, or `stop`. */
	readonly watch?: (now: MatchSnapshot) => readonly string[] | 'wait' | 'stop';
};

function helpLines({match: {game}, node: {view}}: MatchSnapshot, voice: Voice): string[] {
	const check = game.coach.check ? 'check (alone or before a guess), ' : '';
	return [
		...game.wording.rules(view),
		game.wording.instruction(view),
		`Also: undo, redo, nudge, hint, ${check}${voice.questions}, resign, help, quit.`,
	];
}

/** Carries out a line, and returns what to say back at once. */
function obey(line: string, controller: Controller, voice: Voice): string[] {
	const now = controller.snapshot();
	const {view} = now.node;
	const command = line.toLowerCase();
	if (command === '') return [now.match.game.wording.instruction(view)];
	if (helpWords.test(line)) return helpLines(now, voice);
	const answer = voice.answer(view, line);
	if (answer) return answer;

	if (command === 'undo' || command === 'redo' || command === 'resign') controller[command]();
	else if (command === 'nudge' || command === 'hint') controller.hint(command === 'hint' ? 1 : 0);
	else if (command.startsWith('check')) controller.check(command.slice('check'.length));
	else controller.play(line);
	return [];
}

/** What has happened between two looks at the match. */
function news(seen: MatchSnapshot, now: MatchSnapshot, voice: Voice): string[] {
	const {wording, hidesSecret} = now.match.game;
	const {steps, view} = now.node;
	const wentBack = steps.length < seen.node.steps.length;
	const boardDue = now.mover === 'person' && (hidesSecret ? wentBack : view !== seen.node.view);
	const proven = now.proven && !seen.proven && now.mover === 'person' && now.match.kind === 'dealt';
	return [
		...steps.slice(seen.node.steps.length).flatMap(step => wording.narrate(step, voice.players)),
		...(proven ? ["The computer's play is now proven perfect."] : []),
		...(boardDue ? voice.board(view) : []),
		...(typeof now.advice === 'object' && now.advice !== seen.advice ? [now.advice.text] : []),
	];
}

/** Plays a match in lines of text, until it is over or `watch` stops it. Throws `Quit`. */
export async function playMatch(
	controller: Controller,
	dialogue: Dialogue,
	{ring, watch}: Manner,
): Promise<void> {
	let seen = controller.snapshot();
	const {wording, hidesSecret} = seen.match.game;
	const voice = new Voice(dialogue, seen.match);
	if (hidesSecret || seen.mover === 'person') voice.say(seen.node.view, voice.board(seen.node.view));
	controller.start();

	for (let instructed = !hidesSecret; ;) {
		const now = controller.snapshot();
		const {view} = now.node;
		voice.say(view, news(seen, now, voice));
		seen = now;
		const remarks = now.mover === 'computer' || now.advice === 'coming' ? 'wait' : (watch?.(now) ?? []);
		if (remarks === 'wait') {
			await controller.changed();
			continue;
		}

		if (remarks === 'stop' || now.turn === undefined) return;
		voice.say(view, [...remarks, ...(instructed ? [] : [wording.instruction(view)])]);
		instructed = true;
		const line = await dialogue.demand(`${your(voice.players[now.turn])} ${wording.prompt(view)}: `);
		if (quitWords.test(line)) throw new Quit();
		const reply = attempt(() => obey(line, controller, voice));
		if (reply instanceof Refusal) ring();
		voice.say(view, reply instanceof Refusal ? [reply.message] : reply);
	}
}
