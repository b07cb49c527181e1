import * as v from 'valibot';
import {between} from '../common/schemas.js';
import type {Progress, ProgressFile} from '../training/courses.js';
import {JsonFile, type Keeping} from './json-file.js';

const count = between(0, 1e9);
const puzzleRecord = v.object({
	level: between(1, 5),
	lead: v.optional(between(-1, 1), 0),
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
