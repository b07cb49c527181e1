import * as v from 'valibot';

/** A schema for a whole number within limits. */
export function between(least: number, most: number): v.GenericSchema<number> {
	return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}
