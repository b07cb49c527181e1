import * as v from 'valibot';
import {between} from '../games/schemas.js';
import type {Progress, ProgressFile} from '../match/courses.js';
import {JsonFile, type Keeping} from './json-file.js';

const count = between(0, 1e9);
const puzzleRecord = v.object({
	level: v.pipe(v.number(), v.minValue(1), v.maxValue(5.9)),
	solved: count,
	tried: count,
});
const schema = v.object({
	puzzles: v.optional(v.record(v.string(), puzzleRecord), {}),
	mended: v.optional(v.array(v.string()), []),
	offered: v.optional(v.boolean(), false),
});

/** The file of a player's progress at puzzles. */
export function progressFile(file: string, keeping: Keeping): ProgressFile {
	return new JsonFile<Progress>(file, schema, keeping);
}
