import type {Mind} from '../mind.js';
import {grade, hint} from './coach.js';
import {assist} from './engine/index.js';
import {choose} from './opponents.js';
import type {MaxitState} from './rules.js';

/** Maxit's opponents and coach. */
export const mind: Mind<MaxitState> = {choose, hint, grade, assist};
