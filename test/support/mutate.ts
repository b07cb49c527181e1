import * as fc from 'fast-check';

/** Any JSON, and often something that nearly fits a save or a position. */
export const anyJunk = fc.oneof(
	fc.jsonValue(),
	fc.integer({min: -2, max: 12}),
	fc.constantFrom('a1', '1 1', '1122', '0,0', 'human', 'x', 'row', null, false),
);

/** A copy of some JSON with junk at the place that a list of numbers picks. */
export function mutated(value, [choice, ...path], junk) {
	const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
	if (choice === undefined || keys.length === 0) return junk;
	const key = keys[choice % keys.length];
	return Object.assign(structuredClone(value), {[key]: mutated(value[key], path, junk)});
}
