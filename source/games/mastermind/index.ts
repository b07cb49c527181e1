import * as v from 'valibot';
import type {Deal, Dealer, Game} from '../game.js';
import type {Choices} from '../options.js';
import {pick, shuffled, type Random} from '../../common/random.js';
import {attempt, within} from '../../common/refusal.js';
import {between} from '../../common/schemas.js';
import {expert, occupantOf, seated} from '../seats.js';
import {coach} from './coach/index.js';
import {countsOf, type Code, type Shape} from './code.js';
import type {GuessEvaluation} from './engine/index.js';
import {insight} from './coach/insight.js';
import {knownPar} from './coach/par.js';
import {positionFormat, shapeFields} from './json.js';
import {labelsOf, parseCode} from './notation.js';
import {limits, options, shapeOf} from './options.js';
import {play, read, start, turn, view, type MastermindSetup, type MastermindState} from './rules.js';
import {solver} from './solver.js';
import {wording} from './wording.js';

const schema = v.pipe(
	v.object({
		shape: v.object(shapeFields),
		guesses: between(...limits.guesses),
		secret: v.nullable(v.string()),
	}),
	v.check(({shape}) => shape.repeats || shape.colours >= shape.pegs),
	v.check(({shape, secret}) => secret === null || attempt(() => parseCode(shape, secret)) === secret),
);

const withSecret = v.object({secret: v.string()});

function randomCode(shape: Shape, random: Random): Code {
	const labels = [...labelsOf(shape)];
	const pegs = shape.repeats
		? Array.from({length: shape.pegs}, () => pick(labels, random))
		: shuffled(labels, random);
	return pegs.slice(0, shape.pegs).join('');
}

function deal(choices: Choices, {random}: Dealer): Deal<MastermindSetup> {
	const shape = shapeOf(choices);
	const given = choices.secret;
	const dealt = choices.breaker === 'human' ? randomCode(shape, random) : null;
	const secret = given === undefined ? dealt : within('--secret', () => parseCode(shape, given));
	return {choices, setup: {shape, guesses: Number(choices.guesses), secret}};
}

/** Mastermind: break a hidden code, or have the computer break yours. */
export const mastermind: Game<MastermindSetup, MastermindState, MastermindState, GuessEvaluation> = {
	id: 'mastermind',
	aliases: [],
	title: 'Mastermind',
	blurb: 'Break a hidden code, or defend your own.',
	options,
	hidesSecret: true,
	variesDeals: true,
	scoring: {
		kind: 'guesses',
		tally: ({phase, clues}) => (phase === 'solved' ? clues.length : undefined),
		par: knownPar,
	},
	schema,
	position: positionFormat,
	wording,
	coach,
	solver,
	puzzles: {
		levels: 5,
		task: 'Just one code fits these clues. You have one guess.',
		stateOf: (clued, [secret]) => ({...clued, secret: secret!}),
	},
	daily: {
		choices: {pegs: '4', colours: '6', guesses: '10'},
		picture: ({shape, clues}) =>
			clues.map(({answer}) => {
				const [exact, misplaced] = countsOf(answer);
				return '🟩'.repeat(exact) + '🟨'.repeat(misplaced) + '⬜'.repeat(shape.pegs - exact - misplaced);
			}),
	},
	insight,

	deal,
	agrees: ({breaker}, setup) => breaker !== 'human' || v.is(withSecret, setup),
	// The computer tries the code that the person just faced. A person gets a code that they don't know.
	swap: ({choices, setup}) =>
		choices.breaker === 'human'
			? {choices: {...choices, breaker: 'computer', secret: setup.secret!}, setup}
			: {choices: {...choices, breaker: 'human', secret: undefined}},
	seats: ({breaker}) => seated(breaker === 'bot' ? occupantOf(breaker) : expert, breaker === 'human'),
	category: ({breaker}) => (breaker === 'human' ? 'you break' : `${breaker} breaks`),

	start,
	view,
	turn,
	winner: ({phase}) => (phase === 'told' ? undefined : phase === 'solved' ? 0 : 1),
	concede: (state, seat) => (seat === 0 ? {...state, phase: 'unsolved'} : state),
	read,
	play,

	computer: async () => (await import('./computer/index.js')).computer,
};
