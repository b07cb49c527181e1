import {closeSync, existsSync, mkdirSync, openSync, renameSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {Refusal} from '../common/refusal.js';
import {printable} from '../common/words.js';

/** Adds a line to a file. It is written at once, so that it survives however the program ends. */
export type WriteLine = (line: string) => void;

const longestStem = 40;

/** Moves what an earlier run left to the first free name of `FILE.1`, `FILE.2` and so on. */
function setAside(file: string): void {
	if (!existsSync(file)) return;
	let number = 1;
	while (existsSync(`${file}.${number}`)) number++;
	renameSync(file, `${file}.${number}`);
}

function cannotWrite(file: string, error: unknown): string {
	return `--log: ${printable(file)} can't be written (${(error as NodeJS.ErrnoException).code})`;
}

/** The folder that `--log` names. */
export class LogFolder {
	readonly #folder: string;
	readonly #notify: (notice: string) => void;
	readonly #open = new Set<number>();
	/** In lower case, since some file systems make no difference. */
	readonly #stems = new Set<string>();

	constructor(folder: string, notify: (notice: string) => void) {
		this.#folder = folder;
		this.#notify = notify;
	}

	/** Starts a file, or throws a `Refusal`. If a write fails later, that is told, and the games go on without it. */
	file(name: string): WriteLine {
		const file = path.join(this.#folder, name);
		const descriptor = this.#create(file);
		return line => {
			if (!this.#open.has(descriptor)) return;
			try {
				writeFileSync(descriptor, `${line}\n`);
			} catch (error) {
				this.#close(descriptor);
				this.#notify(`${cannotWrite(file, error)}, so it stops here.`);
			}
		};
	}

	/** Starts the file of a bot, which is named after it. */
	botFile(name: string): WriteLine {
		const words = name.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['bot'];
		// It is the end of a long command that tells it from others.
		const base = [...words.join('-')].slice(-longestStem).join('').replace(/^-/, '');
		let stem = base;
		for (let copy = 2; this.#stems.has(stem.toLowerCase()); copy++) stem = `${base}-${copy}`;
		this.#stems.add(stem.toLowerCase());
		return this.file(`${stem}.log`);
	}

	/** Closes every file. */
	close(): void {
		for (const descriptor of this.#open) this.#close(descriptor);
	}

	#create(file: string): number {
		try {
			mkdirSync(this.#folder, {recursive: true});
			setAside(file);
			const descriptor = openSync(file, 'w');
			this.#open.add(descriptor);
			return descriptor;
		} catch (error) {
			throw new Refusal(`${cannotWrite(file, error)}.`);
		}
	}

	#close(descriptor: number): void {
		this.#open.delete(descriptor);
		closeSync(descriptor);
	}
}
