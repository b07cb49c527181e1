import * as v from 'valibot';
import {tidyName} from '../friends/name.js';
import type {Choices} from '../games/options.js';
import {JsonFile, type FileOptions} from './json-file.js';

type Stored = {choices: Readonly<Record<string, Choices>>; name?: string};

/** Before version 3 the set-up screen saved `first: human` as its default, which now would keep Matched from opening. */
function upgraded({version, choices, name}: Stored & {version?: number}): Stored {
	if (version === undefined || version >= 3) return {choices, name};
	const games = Object.entries(choices).map(([game, chosen]) => {
		const {first, ...rest} = chosen;
		return [game, first === 'human' ? rest : chosen] as const;
	});
	return {choices: Object.fromEntries(games)};
}

const schema = v.pipe(
	v.object({
		version: v.optional(v.number()),
		name: v.optional(v.pipe(v.string(), v.transform(tidyName))),
		choices: v.optional(v.record(v.string(), v.record(v.string(), v.string())), {}),
	}),
	v.transform(stored => upgraded(stored)),
);

/** The last set-up choices for each game, and the player's name. */
export class Preferences {
	readonly #file: JsonFile<Stored>;

	constructor(file: string, options: FileOptions) {
		this.#file = new JsonFile<Stored>(file, schema, options);
	}

	/** The choices last made for a game. They are not checked against its options. */
	recall(game: string): Choices {
		return this.#file.read().choices[game] ?? {};
	}

	/** What friends know the player as, if they have said. */
	name(): string | undefined {
		return this.#file.read().name;
	}

	rememberName(name: string): void {
		if (name !== this.name()) this.#file.update(old => ({...old, name}));
	}

	/** Keeps a game's choices for next time. A seed is for one game only. */
	remember(game: string, choices: Choices): void {
		this.#file.update(old => ({...old, choices: {...old.choices, [game]: {...choices, seed: undefined}}}));
	}
}
