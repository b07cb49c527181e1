import {bestReply, type Computer} from '../computer.js';
import {engine, type GuessEvaluation} from './engine/index.js';
import type {MastermindSetup, MastermindState} from './rules.js';

/** Mastermind's code breaker. It sees the clues, never the code. */
export const computer: Computer<MastermindSetup, MastermindState, GuessEvaluation> = {
	engine,
	choose: (view, _level, _random, search) => bestReply(engine.analyse(view, search)),
};
