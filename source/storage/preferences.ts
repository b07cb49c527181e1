import * as v from 'valibot';
import type {Choices} from '../games/options.js';
import {JsonFile, type Keeping} from './json-file.js';

const schema = v.object({choices: v.optional(v.record(v.string(), v.record(v.string(), v.string())), {})});

type Kept = {choices: Readonly<Record<string, Choices>>};

/** The last set-up choices for each game. */
export class Preferences {
	readonly #file: JsonFile<Kept>;

	constructor(file: string, keeping: Keeping) {
		this.#file = new JsonFile<Kept>(file, schema, keeping);
	}

	/** The choices last made for a game. They are not checked against its options. */
	recall(game: string): Choices {
		return this.#file.read().choices[game] ?? {};
	}

	/** Keeps a game's choices for next time. A seed is for one game only. */
	remember(game: string, choices: Choices): void {
		this.#file.update(old => ({choices: {...old.choices, [game]: {...choices, seed: undefined}}}));
	}
}
