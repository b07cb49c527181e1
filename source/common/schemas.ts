import * as v from 'valibot';
import {Refusal} from './refusal.js';
import {quoted} from './words.js';

/** A schema for a whole number within limits. */
export function between(least: number, most: number): v.GenericSchema<number> {
	return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

function complaintOf(issue: v.BaseIssue<unknown>): string {
	const field = v.getDotPath(issue) ?? 'it';
	if (issue.input === undefined) return `${field} is missing`;
	const received = quoted(issue.received.replaceAll('"', ''));
	return `${field} can't be ${received}; it must be ${issue.expected ?? 'a whole number'}`;
}

/** Whether a text starts as a position's JSON does. A board file may start with a brace too, but not with a field's name. */
export function startsAsJson(text: string): boolean {
	return /^\s*\{\s*"[a-z]/i.test(text);
}

/** A position's JSON that fits a schema, or a `Refusal` that names the field at fault. */
export function positionFields<Data>(schema: v.GenericSchema<unknown, Data>, data: unknown): Data {
	const result = v.safeParse(schema, data, {abortEarly: true});
	if (!result.success) refusePosition(complaintOf(result.issues[0]));
	return result.output;
}

/** Refuses a position. */
export function refusePosition(cause: string): never {
	throw new Refusal(`Not a position: ${cause}.`);
}
