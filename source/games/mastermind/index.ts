import type {Game} from '../game.js';
import type {Choices} from '../options.js';
import {expert, occupantOf, seated, type Seats} from '../seats.js';
import {apart} from './apart.js';
import {coach} from './coach/index.js';
import {insight} from './coach/insight.js';
import {knownPar} from './coach/par.js';
import {countsOf} from './code.js';
import {ladder} from './computer/levels.js';
import {agrees, deal, schema} from './deal.js';
import type {GuessEvaluation} from './engine/index.js';
import {positionFormat} from './json.js';
import {noRival, options} from './options.js';
import {guessesTaken, laneOf} from './race.js';
import {
	concede,
	play,
	read,
	start,
	turn,
	view,
	winner,
	type MastermindSetup,
	type MastermindState,
} from './rules.js';
import {solver} from './solver.js';
import {wording} from './wording.js';

/** Seat 0 breaks the code. Across from it sits a rival, or else whoever keeps the code. */
function seats({breaker, opponent}: Choices): Seats {
	if (opponent !== undefined) return seated(occupantOf(opponent), true);
	return seated(breaker === 'bot' ? occupantOf(breaker) : expert, breaker === 'human');
}

function category({breaker, opponent}: Choices): string {
	return opponent ?? (breaker === 'human' ? 'you break' : `${breaker} breaks`);
}

/** Mastermind: break a hidden code, alone or in a race, or have the computer break yours. */
export const mastermind: Game<MastermindSetup, MastermindState, MastermindState, GuessEvaluation> = {
	id: 'mastermind',
	aliases: [],
	title: 'Mastermind',
	blurb: 'Race a rival to break a hidden code.',
	options,
	hidesSecret: true,
	variesDeals: true,
	scoring: {
		kind: 'guesses',
		tally: (state, seat) => guessesTaken(laneOf(state, seat)),
		par: knownPar,
	},
	schema,
	position: positionFormat,
	wording,
	coach,
	solver,
	ladder,
	apart,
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
	agrees,
	needsBalance: ({opponent = noRival}) => opponent !== noRival && opponent !== 'human',
	// The computer tries the code that the person just faced. A person gets a code that they don't know.
	swap: ({choices, setup}) =>
		choices.breaker === 'human'
			? {choices: {...choices, breaker: 'computer', secret: setup.secret!}, setup}
			: {choices: {...choices, breaker: 'human', secret: undefined}},
	hasSides: ({opponent}) => opponent === undefined,
	seats,
	category,

	start,
	view,
	turn,
	winner,
	concede,
	read,
	play,

	computer: async () => (await import('./computer/index.js')).computer,
};
