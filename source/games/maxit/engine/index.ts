import type {Engine} from '../../../search/engine.js';
import type {MaxitState} from '../rules.js';
import {analyse} from './analysis.js';
import {recall, recallNothing} from './memory.js';
import {nodesPerMs} from './nodes.js';
import {runHelper} from './solve.js';

/** Maxit's engine. A value is what the mover gains over the other player from here on. */
export const engine: Engine<Pick<MaxitState, 'position' | 'captures'>> = {
	nodesPerMs,
	analyse({position, captures}, search) {
		const recalled = search.isRepeatable ? recallNothing(position) : recall(position, captures);
		return analyse(recalled, search);
	},
	runHelper,
};
