import {withinRange, type Evaluation} from '../../search/engine.js';
import {afterMoves, bestMoveSolution, moveFlags, type Solver} from '../solver.js';
import {signed} from '../../common/words.js';
import {options} from './options.js';
import {valueRange} from './position.js';
import {linesOpen, rules, type MaxitState} from './rules.js';

function worthOf({value, exact, lower, upper}: Evaluation): string {
	if (exact) return `${signed(value)} to the mover, proven`;
	const clauses = [`about ${signed(value)} to the mover, an estimate`];
	if (lower > -Infinity) clauses.push(`at least ${signed(lower)} is proven`);
	if (upper < Infinity) clauses.push(`at most ${signed(upper)} is proven`);
	return clauses.join('; ');
}

function bounds({lower, upper}: Evaluation): string | undefined {
	if (lower === -Infinity) return upper === Infinity ? undefined : `at most ${signed(upper)}`;
	return upper === Infinity ? `at least ${signed(lower)}` : `between ${signed(lower)} and ${signed(upper)}`;
}

/** `maxit solve` for board files and dealt boards. */
export const solver: Solver<MaxitState> = {
	flags: [...moveFlags('b2 c2'), ...options.filter(({name}) => ['size', 'rules', 'start'].includes(name))],
	setUp: (start, flag) => afterMoves(rules, start, flag('moves')[0]?.match(/[^\s,;]+/g) ?? []),
	heading: ({position}, source = 'Maxit') => `${source}, taking from ${linesOpen(position)}`,
	solution({position}, best, work) {
		const {fields, rows} = bestMoveSolution(best, work, worthOf(best));
		const {value, lower, upper} = withinRange(best, valueRange(position.cells));
		return {fields: {...fields, value, lower, upper}, rows};
	},
	bounds,
};
