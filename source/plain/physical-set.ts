import {attempt, Refusal} from '../common/refusal.js';
import type {Players} from '../games/seats.js';
import type {Review} from '../analysis/review.js';
import {insightRoom, lookMs} from './analysis.js';
import {helpWords, type Dialogue} from './dialogue.js';
import {advise, askUntilDone} from './questions.js';
import {Voice} from './voice.js';

const help = [
	'Type each guess that you make, and then the answer that it got. Enter makes the guess that is advised.',
	'Also: undo, hint, codes, check (alone or before a guess), board, help, done.',
];

const players: Players = [
	{name: 'You', human: true, alone: true, side: 0},
	{name: 'The keeper', human: true, alone: false, side: 1},
];

/** What to do next: a guess, with the colours to pick out of the box, or the form of an answer. */
function advice(review: Review, {spoken}: Dialogue): string[] {
	const {coach, wording} = review.match.game;
	const {
		view,
		evaluations: [best],
	} = review.snapshot().node;
	if (!best) return [wording.instruction(view)];
	const colours = spoken ? [] : [`${best.move} is ${wording.aloud!(view, best.move)}.`];
	return [coach.hint(view, best).text, ...colours];
}

/** The reply to a line that asks something, or nothing if it does not. Throws a `Refusal`. */
function answer(line: string, review: Review, dialogue: Dialogue): string[] | undefined {
	const {game} = review.match;
	const {
		view,
		evaluations: [best],
	} = review.snapshot().node;
	if (helpWords.test(line)) return [...help, game.wording.instruction(view)];
	if (/^(hint|best)$/i.test(line) || (line === '' && !best)) return advice(review, dialogue);
	if (!/^(codes$|check)/i.test(line)) return undefined;
	if (!best) advise(game.wording.instruction(view));
	return /^check/i.test(line)
		? [game.coach.check!(view, line.slice('check'.length), best).text]
		: game.insight!(view, best, undefined, insightRoom);
}

/** Takes a guess, an answer or an undo, and returns what to say of it. Throws a `Refusal`. */
function take(line: string, review: Review, voice: Voice): string[] {
	const {wording} = review.match.game;
	const before = review.snapshot().node;
	if (/^(undo|back)$/i.test(line)) {
		if (before.steps.length === 0) advise('There is nothing to undo.');
		review.back();
		return voice.board(review.snapshot().node.view);
	}

	review.play(line || before.evaluations[0]!.move);
	return wording.narrate(review.snapshot().node.steps.at(-1)!, players);
}

/** Advises someone who breaks a code on a physical set, until it is broken or they are done. */
export async function adviseOnSet(review: Review, dialogue: Dialogue): Promise<void> {
	const {game} = review.match;
	const {wording} = game;
	const voice = new Voice(dialogue, review.match);
	const start = review.snapshot().node.view;
	voice.say(start, [...voice.board(start), ...help, wording.instruction(start)]);
	for (let moved = true, answered = false; ;) {
		await review.look(lookMs);
		const {view, evaluations} = review.snapshot().node;
		if (game.turn(view) === undefined) return voice.say(view, wording.verdict(view, players));
		// The form of an answer needs saying only once.
		if (moved && (evaluations.length > 0 || !answered)) voice.say(view, advice(review, dialogue));
		answered ||= evaluations.length === 0;
		moved = false;
		const line = await askUntilDone(dialogue, wording.prompt(view));
		if (line === undefined) return;
		const reply = attempt(() => {
			const said = voice.answer(view, line) ?? answer(line, review, dialogue);
			if (said) return said;
			const lines = take(line, review, voice);
			moved = true;
			return lines;
		});
		voice.say(view, reply instanceof Refusal ? [reply.message] : reply);
	}
}
