import type {Wording} from '../game.js';
import {does} from '../seats.js';
import {counted} from '../../common/words.js';
import {answerTo, countsOf} from './code.js';
import {
	answerForm,
	answerInWords,
	clueInWords,
	codeInWords,
	coloursInWords,
	labelsOf,
	paletteInWords,
} from './notation.js';
import {contradicted, type MastermindState} from './rules.js';

function numberedClues({clues}: Pick<MastermindState, 'clues'>): string[] {
	return clues.map((clue, index) => `${index + 1}. ${clueInWords(clue)}`);
}

/** Says which answers were wrong, now that the code is known. */
function wrongAnswers(state: MastermindState): string {
	const code = state.secret!;
	const sentences = contradicted(state, code).map((index, order) => {
		const {guess} = state.clues[index]!;
		const right = answerTo(state.shape, code, guess);
		// Only the first is spelled out, so that many still fit under the board.
		return order === 0
			? `Answer ${index + 1} was wrong: ${guess} gets ${answerInWords(right)}.`
			: `So was ${index + 1}: ${guess} gets ${right}.`;
	});
	return sentences.join(' ');
}

/** Mastermind in words. */
export const wording: Wording<MastermindState> = {
	variant: ({pegs, colours, repeats, feedback}) =>
		`${pegs} pegs, ${colours} colours${repeats === 'no' ? ', no repeats' : ''}${feedback === 'pegs' ? ', marked' : ''}`,

	rules: ({shape, guesses, answeredByHand}) => [
		`${answeredByHand ? `Think of a code of ${shape.pegs} pegs, and answer the computer's ${guesses} guesses` : `Find a hidden code of ${shape.pegs} pegs within ${guesses} guesses`}. The colours are ${paletteInWords(shape)}, and ${shape.repeats ? 'may' : 'may not'} repeat.`,
		`A peg is exact if it has the right colour in the right place, and misplaced if its colour belongs elsewhere. A peg of the code counts once. ${
			shape.feedback === 'counts'
				? 'An answer says how many of each there are, but not which.'
				: 'Each peg gets its own mark: exact ones first, then misplaced ones from the left.'
		}`,
	],

	instruction({shape, phase}) {
		if (phase === 'guess') return `Type ${shape.pegs} colours: ${paletteInWords(shape)}.`;
		if (phase === 'answer') return `Answer with ${answerForm(shape)}.`;
		const example = shape.feedback === 'counts' ? '1,0' : 'x'.padEnd(shape.pegs, '-');
		return `Those answers contradict each other: no code fits them all. Change one (1=${example} changes the first), or type your code to see which is wrong.`;
	},

	board: ({shape, guesses, clues, pending, answeredByHand, secret}, players) => [
		`${answeredByHand && !players[0].human ? 'Think of a code of' : 'The code has'} ${shape.pegs} pegs, colours ${coloursInWords(shape)}${shape.repeats ? '' : ', no repeats'}.${secret === null ? ` Guesses left: ${guesses - clues.length}.` : ''}`,
		...numberedClues({clues}),
		...(pending === null ? [] : [`${clues.length + 1}. ${pending}`]),
	],

	move: move => move,

	narrate({before, move, after}, players) {
		if (after.phase === 'answer') return [`${does(players[0], 'play')} ${move}`];
		if (after.phase === 'repair') return [...numberedClues(after), wording.instruction(after)];
		return after.clues.slice(before.clues.length).map(clueInWords);
	},

	entry: ({before, move, after}) =>
		before.answeredByHand ? move : `${move} ${countsOf(after.clues.at(-1)!.answer).join()}`,

	prompt: ({phase}) =>
		phase === 'answer' ? 'answer to this guess' : phase === 'guess' ? 'guess' : 'new answer to a guess',

	verdict(state, players) {
		const {phase, clues, secret} = state;
		const used = counted(clues.length, 'guess', 'guesses');
		if (phase === 'solved') return [`Correct! ${does(players[0], 'win')} in ${used}.`];
		if (phase === 'unsolved' && !players[0].human) return [`${does(players[1], 'win')}: your code held.`];
		// With a physical set, the program never learns the code.
		if (secret === null) return ['No guesses are left.'];
		return [`The code was ${secret}.`, ...(phase === 'told' ? [wrongAnswers(state)] : [])];
	},

	// Read as a number, a code would be "one thousand, one hundred and twenty-two".
	aloud: ({shape}, line) =>
		line.replaceAll(
			new RegExp(`(?<![\\d,.])\\b[${labelsOf(shape)}]{${shape.pegs}}\\b(?![,.]\\d| code)`, 'g'),
			code => codeInWords(code),
		),

	worth: value => (-value).toFixed(2),

	outlook: value => `${(-value).toFixed(2)} guesses on average`,
};
