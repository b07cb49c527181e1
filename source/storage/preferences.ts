import * as v from 'valibot';
import type {Choices} from '../games/options.js';
import {attempt, Refusal} from '../games/refusal.js';
import {printable} from '../games/words.js';
import {checked, codeOf, readStored, writeStored} from './files.js';
import {reportUnusable} from './shelf.js';

const schema = v.optional(v.object({choices: v.record(v.string(), v.record(v.string(), v.string()))}));

/** The last set-up choices for each game. They last for this run even where the file is of no use. */
export class Preferences {
	readonly #file: string;
	readonly #notify: (notice: string) => void;
	readonly #thisRun = new Map<string, Choices>();

	constructor(file: string, notify: (notice: string) => void) {
		this.#file = file;
		this.#notify = notify;
	}

	/** The choices last made for a game. They are not checked against its options. */
	recall(game: string): Choices {
		return this.#thisRun.get(game) ?? this.#read()?.[game] ?? {};
	}

	/** Keeps a game's choices for next time. */
	remember(game: string, choices: Choices): void {
		this.#thisRun.set(game, choices);
		const stored = this.#read();
		try {
			if (stored) writeStored(this.#file, {choices: {...stored, [game]: choices}});
		} catch (error) {
			this.#notify(printable(`Your choices are not being saved (${codeOf(error)}): ${this.#file}`));
		}
	}

	/** Every game's stored choices, or undefined if the file must be left alone. */
	#read(): Record<string, Choices> | undefined {
		const data = attempt(() => checked(schema, readStored(this.#file)));
		if (!(data instanceof Refusal)) return data?.choices ?? {};
		reportUnusable(this.#file, data, this.#notify);
		return undefined;
	}
}
