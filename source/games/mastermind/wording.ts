import {joined, message, type Message} from '../../common/message.js';
import {counted} from '../../common/words.js';
import type {Wording} from '../game.js';
import {does, type Players} from '../seats.js';
import {answerTo, countsOf} from './code.js';
import {
	answerForm,
	answerInWords,
	clueInWords,
	codePart,
	coloursInWords,
	paletteInWords,
} from './notation.js';
import {narrateRace, raceRule, raceVerdict, rivalAnswers, runInWords} from './race-wording.js';
import {laneOf} from './race.js';
import {contradicted, type MastermindState, type Phase} from './rules.js';

const prompts: Partial<Record<Phase, string>> = {guess: 'guess', answer: 'answer to this guess'};

/** A move is a code, an answer such as `1,2` or `xo--`, or a correction such as `2=1,0`. */
function moveInWords(move: string): Message {
	return /^\d+$/.test(move) ? codePart(move) : move;
}

function numberedClues({clues}: MastermindState): Message[] {
	return clues.map((clue, index) => message`${index + 1}. ${clueInWords(clue)}`);
}

/** Says which answers were wrong, now that the code is known. */
function wrongAnswers(state: MastermindState): Message {
	const code = state.secret!;
	const sentences = contradicted(state, code).map((index, order) => {
		const {guess} = state.clues[index]!;
		const right = answerTo(state.shape, code, guess);
		// Only the first is spelled out, so that many still fit under the board.
		return order === 0
			? message`Answer ${index + 1} was wrong: ${codePart(guess)} gets ${answerInWords(right)}.`
			: message`So was ${index + 1}: ${codePart(guess)} gets ${right}.`;
	});
	return joined(sentences);
}

function rulesOf(state: MastermindState): string[] {
	const {shape, guesses, answeredByHand} = state;
	const task = answeredByHand
		? `Think of a code of ${shape.pegs} pegs, and answer the computer's ${guesses} guesses.`
		: `Find a hidden code of ${shape.pegs} pegs within ${guesses} guesses.`;
	const answers =
		shape.feedback === 'counts'
			? 'An answer says how many of each there are, but not which.'
			: 'Each peg gets its own mark: exact ones first, then misplaced ones from the left.';
	return [
		`${task} The colours are ${paletteInWords(shape)}, and ${shape.repeats ? 'may' : 'may not'} repeat.`,
		`A peg is exact if it has the right colour in the right place, and misplaced if its colour belongs elsewhere. A peg of the code counts once. ${answers}`,
		...(state.race ? [raceRule(state)] : []),
	];
}

/** The line above the clues. */
function heading(
	{shape, guesses, clues, answeredByHand, secret}: MastermindState,
	[breaker]: Players,
): string {
	const lead = answeredByHand && !breaker.human ? 'Think of a code of' : 'The code has';
	const repeats = shape.repeats ? '' : ', no repeats';
	const code = `${lead} ${shape.pegs} pegs, colours ${coloursInWords(shape)}${repeats}.`;
	return secret === null ? `${code} Guesses left: ${guesses - clues.length}.` : code;
}

/** Mastermind in words. */
export const wording: Wording<MastermindState> = {
	variant({pegs, colours, repeats, feedback}) {
		const parts = [`${pegs} pegs`, `${colours} colours`];
		if (repeats === 'no') parts.push('no repeats');
		if (feedback === 'pegs') parts.push('marked');
		return parts.join(', ');
	},

	rules: rulesOf,

	instruction({shape, phase}) {
		if (phase === 'guess') return `Type ${shape.pegs} colours: ${paletteInWords(shape)}.`;
		if (phase === 'answer') return `Answer with ${answerForm(shape)}.`;
		const example = shape.feedback === 'counts' ? '1,0' : 'x'.padEnd(shape.pegs, '-');
		return `Those answers contradict each other: no code fits them all. Change one (1=${example} changes the first), or type your code to see which is wrong.`;
	},

	board(state, players) {
		const {clues, pending} = state;
		const lines = [heading(state, players), ...numberedClues(state)];
		if (state.race) return [...lines, ...rivalAnswers(state, players)];
		return pending === null ? lines : [...lines, message`${clues.length + 1}. ${codePart(pending)}`];
	},

	move: moveInWords,

	narrate(step, players) {
		const {before, move, after} = step;
		if (after.race) return narrateRace(step, players);
		if (after.phase === 'answer') return [message`${does(players[0], 'play')} ${codePart(move)}`];
		if (after.phase === 'repair') return [...numberedClues(after), wording.instruction(after)];
		return after.clues.slice(before.clues.length).map(clueInWords);
	},

	entry({before, move, after, seat}) {
		if (before.answeredByHand) return [moveInWords(move)];
		return [codePart(move), countsOf(laneOf(after, seat).clues.at(-1)!.answer).join()];
	},

	prompt: ({phase}) => prompts[phase] ?? 'new answer to a guess',

	verdict(state, players) {
		if (state.race) return raceVerdict(state, players);
		const {phase, clues, secret} = state;
		const used = counted(clues.length, 'guess', 'guesses');
		if (phase === 'solved') return [`Correct! ${does(players[0], 'win')} in ${used}.`];
		if (phase === 'unsolved' && !players[0].human) return [`${does(players[1], 'win')}: your code held.`];
		// With a physical set, the program never learns the code.
		if (secret === null) return ['No guesses are left.'];
		const revealed = message`The code was ${codePart(secret)}.`;
		return phase === 'told' ? [revealed, wrongAnswers(state)] : [revealed];
	},

	hindsight: runInWords,

	progress: ({clues, guesses}) => `${guesses - clues.length} of ${guesses} left`,

	analysisHelp:
		'A guess splits the codes that remain into groups, one for each answer, and many small groups are good. Luck ranks the answer that it got, and 50 is ordinary.',

	worth: value => (-value).toFixed(2),

	outlook: value => `${(-value).toFixed(2)} guesses on average`,
};
