import type {Readable} from 'node:stream';

/** No move is anywhere near this long. The rest of a longer line is dropped as it arrives. */
const longestLine = 1000;

/** Input ended where the game needed a line. */
export class EndOfInput extends Error {}

/** The player asked to leave, or their input ended where it may. */
export class Quit extends Error {}

/** The words that ask to leave. */
export const quitWords = /^(q|quit|exit)$/i;

/** The words that ask for help. */
export const helpWords = /^(help|\?)$/i;

/** Symbols that a screen reader would name or skip, and the words for them. */
const readings: ReadonlyArray<[RegExp, string]> = [
	[/ · /g, ', '],
	[/×/g, ' by '],
	[/~/g, 'about '],
	[/±/g, 'give or take'],
];

/** Some text with words in place of its symbols, for a screen reader. */
export function forListening(text: string): string {
	return readings.reduce((read, [symbol, words]) => read.replaceAll(symbol, words), text);
}

/** Lines of input, cut one character past the limit so that a line of any length takes little memory. */
export async function* linesOf(input: Readable, longest: number): AsyncGenerator<string, undefined> {
	let partial = '';
	for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
		const lines = (partial + chunk).split('\n').map(line => line.slice(0, longest + 1));
		partial = lines.pop()!;
		yield* lines;
	}

	if (partial !== '') yield partial;
}

/** A conversation in lines of text. */
export class Dialogue {
	/** Whether a screen reader is listening. */
	readonly spoken: boolean;
	readonly #lines: AsyncGenerator<string, undefined>;
	readonly #write: (text: string) => void;
	readonly #echoed: boolean;
	#unread: string | undefined;

	/** `echoed` says that a terminal shows what is typed, its line break included. */
	constructor(
		input: Readable,
		write: (text: string) => void,
		{echoed, spoken}: {echoed: boolean; spoken: boolean},
	) {
		this.spoken = spoken;
		this.#lines = linesOf(input, longestLine);
		this.#write = write;
		this.#echoed = echoed;
	}

	say(...lines: string[]): void {
		const text = lines.map(line => `${line}\n`).join('');
		this.#write(this.spoken ? forListening(text) : text);
	}

	/** The next line that is not too long, trimmed; or undefined at the end of input. */
	async ask(prompt: string): Promise<string | undefined> {
		for (;;) {
			this.#write(prompt);
			const line = this.#unread ?? (await this.#lines.next()).value;
			this.#unread = undefined;
			if (!this.#echoed || line === undefined) this.#write('\n');
			if (line === undefined || line.length <= longestLine) return line?.trim();
			this.say(`That line is over ${longestLine} characters long.`);
		}
	}

	/** The next line. Throws `EndOfInput` if there is none. */
	async demand(prompt: string): Promise<string> {
		const line = await this.ask(prompt);
		if (line === undefined) throw new EndOfInput('Input ended in the middle of a game.');
		return line;
	}

	/** Makes a line the answer to the next prompt. */
	unread(line: string): void {
		this.#unread = line;
	}
}
