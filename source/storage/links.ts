import * as v from 'valibot';
import {between} from '../common/schemas.js';
import {JsonFile, type FileOptions} from './json-file.js';

const key = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
const port = between(1, 65_535);

const hostedSchema = v.object({
	role: v.literal('host'),
	id: v.string(),
	key,
	port,
	listen: v.optional(v.string()),
	guest: v.optional(key),
	done: v.optional(v.boolean()),
	/** The game and the settings that were asked for, as text. */
	asked: v.string(),
});

const joinedSchema = v.object({
	role: v.literal('guest'),
	id: v.string(),
	key,
	port,
	addresses: v.pipe(v.array(v.string()), v.minLength(1)),
	token: key,
});

/** What it takes to host a match again. */
export type Hosted = v.InferOutput<typeof hostedSchema>;

/** What it takes to join a match again. */
export type Joined = v.InferOutput<typeof joinedSchema>;

type Stored = {links: Array<Hosted | Joined>};

const schema = v.object({links: v.optional(v.array(v.variant('role', [hostedSchema, joinedSchema])), [])});

const mostKept = 50;

/** The latest invitations, each with its last game. They are kept out of the saves, which people send to each other. */
export class Links {
	readonly #file: JsonFile<Stored>;
	readonly #options: FileOptions;

	constructor(file: string, options: FileOptions) {
		this.#file = new JsonFile<Stored>(file, schema, options);
		this.#options = options;
	}

	/** The newest first. */
	all(): ReadonlyArray<Hosted | Joined> {
		return this.#file.read().links;
	}

	/** Keeps a link in place of the last under its invitation, and waits for the disk: a game can't go on without it. */
	keep(link: Hosted | Joined): void {
		this.#file.update(({links}) => {
			const others = links.filter(({role, key}) => role !== link.role || key !== link.key);
			return {links: [link, ...others].slice(0, mostKept)};
		});
		this.#options.queue.finish();
	}
}
