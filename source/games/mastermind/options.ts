import {countOption, described, thinkOption, type Choices, type Option} from '../options.js';
import {Refusal} from '../../common/refusal.js';
import {squeezed} from '../../common/words.js';
import {ladderOption} from '../ladder.js';
import type {Shape} from './code.js';
import {levels} from './computer/levels.js';

/** The least and the most of each count. */
export const limits: Readonly<Record<'pegs' | 'colours' | 'guesses', [number, number]>> = {
	pegs: [3, 6],
	colours: [3, 10],
	guesses: [4, 15],
};

/** The settings that make a `Shape`. */
export const shapeOptions: readonly Option[] = [
	countOption('pegs', limits.pegs, 4, 'How long the code is.'),
	{...countOption('colours', limits.colours, 6, 'How many colours a peg can have.'), aliases: ['colors']},
	{
		name: 'feedback',
		argument: 'KIND',
		about: 'counts, or pegs for a mark on each peg',
		label: 'Feedback',
		values: described({
			counts: 'You learn how many pegs are right, but not which.',
			pegs: 'The easy game: every peg gets its own mark.',
		}),
		fallback: 'counts',
		advanced: true,
	},
	{
		name: 'repeats',
		about: 'no colour twice in a code or a guess',
		label: 'Repeats',
		values: described({
			yes: 'A colour may appear more than once.',
			no: 'No colour twice in a code or a guess.',
		}),
		fallback: 'yes',
		advanced: true,
	},
];

/** The limit on guesses. */
export const guessesOption: Option = {
	...countOption('guesses', limits.guesses, 10, 'How many tries the breaker has.'),
	advanced: true,
};

const rivals = ladderOption(levels);

/** The choice of no rival, which only a menu needs: a deal has no `opponent` then. */
export const noRival = 'none';

const opponentOption: Option = {
	...rivals,
	about: `race a rival: ${rivals.about}`,
	values: [...rivals.values, {value: noRival, label: 'Nobody', help: 'Break a code by yourself.'}],
	fallback: undefined,
	seatsBot: false,
	appliesTo: ({breaker}) => breaker === 'human',
	read: text => (squeezed(text) === noRival ? noRival : rivals.read!(text)),
};

/** Mastermind's settings. */
export const options: readonly Option[] = [
	{
		name: 'breaker',
		argument: 'WHO',
		about: 'who guesses: human or computer',
		label: 'Code breaker',
		values: [
			{value: 'human', label: 'You', help: 'The computer hides a code, and you break it.'},
			{value: 'computer', label: 'Computer', help: 'You think of a code, and answer its guesses.'},
		],
		fallback: 'human',
		seatsBot: true,
	},
	opponentOption,
	...shapeOptions,
	guessesOption,
	{
		name: 'secret',
		argument: 'CODE',
		about: 'the first code, for a friend or a script',
		label: 'Secret',
		values: [],
		once: true,
		assists: true,
		read: text => text,
	},
	{...thinkOption, values: []},
];

/** The shape that settled choices describe, or a `Refusal`. */
export function shapeOf(choices: Choices): Shape {
	const [pegs, colours] = [Number(choices.pegs), Number(choices.colours)];
	const repeats = choices.repeats === 'yes';
	if (!repeats && colours < pegs) {
		throw new Refusal(`Without repeats, ${pegs} pegs need at least ${pegs} colours, not ${colours}.`);
	}

	return {pegs, colours, repeats, feedback: choices.feedback as Shape['feedback']};
}
