import {Refusal} from '../../games/refusal.js';
import type {Arguments} from '../arguments.js';
import type {Host, Installation} from '../host.js';

/** Runs `maxit arena`. */
export const arena: (parsed: Arguments, host: Host, installation: Installation) => Promise<void> = () =>
	Promise.reject(new Refusal('The arena has no entrants; see maxit arena --help.'));
