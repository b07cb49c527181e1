import {bestReply, type Computer} from '../../computer.js';
import {engine, type GuessEvaluation} from '../engine/index.js';
import {puzzle} from './puzzles.js';
import type {MastermindSetup, MastermindState} from '../rules.js';

/** Mastermind's puzzles, and its code breaker, which sees the clues but never the code. */
export const computer: Computer<MastermindSetup, MastermindState, GuessEvaluation> = {
	engine,
	choose: (view, _level, _random, search) => bestReply(engine.analyse(view, search)),
	puzzle,
	// Any puzzle drills the checking of a code against every clue, and these are the quickest with repeats.
	drill: (_habit, random) => puzzle(2, random),
};
