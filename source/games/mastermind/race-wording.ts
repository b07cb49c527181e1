// A race in words.
import {joined, message, type Message} from '../../common/message.js';
import {counted} from '../../common/words.js';
import type {Step} from '../game.js';
import {does, other, winnerInWords, type Player, type Players} from '../seats.js';
import {answerInWords, clueInWords, codePart} from './notation.js';
import {concealed, guessesTaken, hiddenGuess, isClosingIn, laneOf, raceWinner, type Lane} from './race.js';
import type {MastermindState} from './rules.js';

const guesses = (count: number): string => counted(count, 'guess', 'guesses');

/** The player whose lane is not on top. */
export function rivalOf({race}: MastermindState, players: Players): Player {
	return players[other(race!.seat)];
}

/** What a race is, for the rules. */
export function raceRule({race}: MastermindState): string {
	let who = 'Each of you breaks a code of your own, a guess at a time.';
	if (race!.run) who = 'Your rival breaks the same code beside you, and you see only its answers.';
	if (race!.apart) who = "You take turns to guess at the same code, and see only each other's answers.";
	return `${who} Fewer guesses wins, and as many is a draw.`;
}

/** How the other lane stands, if that is news: it has finished, or nearly. */
export function rivalNews(view: MastermindState, players: Players): string | undefined {
	const lane = view.race!.other;
	const {name} = rivalOf(view, players);
	if (lane.phase === 'unsolved') return `${name} is out of guesses.`;
	if (isClosingIn(lane, view.shape)) return `${name} is closing in.`;
	if (lane.phase !== 'solved') return undefined;
	const taken = lane.clues.length;
	const sequel = view.clues.length < taken ? 'Break yours now to draw.' : 'You can still finish.';
	return `${name} broke the code in ${taken}. ${sequel}`;
}

/** The other lane's answers so far, on one line. */
export function rivalAnswers(view: MastermindState, players: Players): string[] {
	const answers = view.race!.other.clues.map(({answer}) => answerInWords(answer));
	return answers.length > 0 ? [`${rivalOf(view, players).name} has had: ${answers.join('; ')}.`] : [];
}

/** What a friend's guess got, and nothing of the guess. */
function narrateFriend({after, seat}: Step<MastermindState>, players: Players): Message[] {
	const {answer} = concealed(laneOf(after, seat)).clues.at(-1)!;
	const own = laneOf(after, other(seat));
	const news = own.phase === 'guess' ? rivalNews(own, players) : undefined;
	const line = `${players[seat].name} gets ${answerInWords(answer)}.`;
	return news === undefined ? [line] : [line, news];
}

/** A guess's answer, and then the level's in the same round. */
export function narrateRace(step: Step<MastermindState>, players: Players): Message[] {
	const {before, after, seat} = step;
	if (!players[seat].human) return narrateFriend(step, players);
	const lines = [clueInWords(laneOf(after, seat).clues.at(-1)!)];
	if (after.phase !== 'guess' || !players[after.race!.seat].human) return lines;
	const {other: lane, run} = after.race!;
	const hasMoved = !run || lane.clues.length > before.race!.other.clues.length;
	if (run && hasMoved)
		lines.push(`${rivalOf(after, players).name} gets ${answerInWords(lane.clues.at(-1)!.answer)}.`);
	const news = rivalNews(after, players);
	return hasMoved && news !== undefined ? [...lines, news] : lines;
}

/** A rival's guesses at the same code, once they are on show. */
export function runInWords(view: MastermindState, players: Players): Message[] {
	const {race} = view;
	const [first] = race?.other.clues ?? [];
	const wasHidden = race?.run !== undefined || race?.apart === true;
	if (!wasHidden || !first || first.guess === hiddenGuess) return [];
	const codes = race.other.clues.map(({guess}) => codePart(guess));
	return [message`${rivalOf(view, players).name} guessed ${joined(codes, ', ')}.`];
}

function codeLine(lane: Lane): Message {
	return lane.phase === 'solved' ? 'Correct!' : message`The code was ${codePart(lane.secret!)}.`;
}

function resultLine(view: MastermindState, players: Players): string {
	const winner = raceWinner(view);
	const result = winnerInWords(winner, players);
	if (view.race!.resigned !== undefined) return `${does(players[winner!], 'win')} by resignation.`;
	const best = guessesTaken(laneOf(view, winner ?? 0));
	if (best === undefined) return `${result}: nobody broke it.`;
	if (winner === undefined) return `${result}, ${guesses(best)} each.`;
	const worse = guessesTaken(laneOf(view, other(winner)));
	return worse === undefined ? `${result} in ${guesses(best)}.` : `${result}, ${guesses(best)} to ${worse}.`;
}

/** How a race ended. Scripts are promised the code and the winner on lines of their own. */
export function raceVerdict(view: MastermindState, players: Players): Message[] {
	return [joined([codeLine(view), resultLine(view, players)], '\n')];
}
