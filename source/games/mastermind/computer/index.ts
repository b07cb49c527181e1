import type {Random} from '../../../common/random.js';
import type {Search} from '../../../search/engine.js';
import {bestReply, type Computer, type Reply} from '../../computer.js';
import type {Deal} from '../../game.js';
import {engine, type GuessEvaluation} from '../engine/index.js';
import {start, type MastermindSetup, type MastermindState} from '../rules.js';
import {levels} from './levels.js';
import {puzzle} from './puzzles.js';
import {guessInStyle, runAt} from './rival.js';

/** The time for all of the expert's guesses in a race. It is the pause before one move of another game. */
const runMs = 450;
/** What each of them may take of the time that is left. The first is by far the hardest. */
const shareOfTime = 0.7;

function choose(
	view: MastermindState,
	level: string,
	random: Random,
	search: Search<GuessEvaluation>,
): Reply {
	const {style} = levels.find(({name}) => name === level)!;
	if (!style) return bestReply(engine.analyse(view, search));
	return {move: guessInStyle(view, style, random), proven: false};
}

/** A deal with its rival's run at the code. */
function withRun(
	{choices, setup}: Deal<MastermindSetup>,
	random: Random,
	search: Search<GuessEvaluation>,
): MastermindSetup {
	const whole = search.deadline.within(runMs);
	function guessAt(view: MastermindState): string {
		const deadline = whole.within(shareOfTime * whole.left());
		return choose(view, choices.opponent!, random, {...search, deadline}).move;
	}

	return {...setup, race: {run: runAt(start(setup), guessAt, random)}};
}

/** Mastermind's puzzles, and its code breakers, which see the clues but never the code. */
export const computer: Computer<MastermindSetup, MastermindState, GuessEvaluation> = {
	engine,
	choose,
	balance: withRun,
	puzzle,
	// Any puzzle drills the checking of a code against every clue, and these are the quickest with repeats.
	drill: (_habit, random) => puzzle(2, random),
};
