import {spoken, written, type Message} from '../common/message.js';
import {wrapped} from '../common/words.js';

/** No move is anywhere near this long. The rest of a longer line is dropped as it arrives. */
const longestLine = 1000;

/** Symbols that a screen reader would name or skip, and the words for them. */
const readings: ReadonlyArray<[RegExp, string]> = [
	[/ · /g, ', '],
	[/×/g, ' by '],
	[/~/g, 'about '],
	[/±/g, 'give or take'],
];

/** Some text with words in place of its symbols, for a screen reader. */
function forListening(text: string): string {
	return readings.reduce((read, [symbol, words]) => read.replaceAll(symbol, words), text);
}

/** Lines of input, cut one character past the limit so that a line of any length takes little memory. */
async function* linesOf(input: AsyncIterable<string>): AsyncGenerator<string, undefined> {
	let partial = '';
	for await (const chunk of input) {
		const lines = (partial + chunk).split('\n').map(line => line.slice(0, longestLine + 1));
		partial = lines.pop()!;
		yield* lines;
	}

	if (partial !== '') yield partial;
}

/** Who reads the lines. */
export type Reader = {
	/** A screen reader is listening. */
	readonly spoken: boolean;
	/** The width of the terminal, if the lines go to one. */
	readonly columns?: number;
};

/** Some messages as the lines that a reader gets. A terminal would break a long one inside a word. */
export function linesFor({spoken: isSpoken, columns}: Reader, messages: readonly Message[]): string[] {
	if (isSpoken) return messages.map(words => forListening(spoken(words)));
	const lines = messages.map(words => written(words));
	return columns ? lines.flatMap(line => wrapped(line, columns)) : lines;
}

/** What a dialogue is held over. */
export type DialogueOptions = Reader & {
	readonly input: AsyncIterable<string>;
	readonly write: (text: string) => void;
	/** A person types at a terminal, which shows what is typed, its line break included. */
	readonly interactive: boolean;
};

/** What `ask` gives when its prompt is out of date. */
export const interrupted = Symbol('interrupted');

/** A conversation in lines of text. */
export class Dialogue {
	readonly options: DialogueOptions;
	readonly #lines: AsyncGenerator<string, undefined>;
	#unread: string | undefined;
	/** The line that is being waited for. It outlasts a prompt that is interrupted. */
	#coming: Promise<IteratorResult<string, undefined>> | undefined;
	#interrupt: (() => void) | undefined;

	constructor(options: DialogueOptions) {
		this.options = options;
		this.#lines = linesOf(options.input);
	}

	say(...messages: readonly Message[]): void {
		this.sayAsIs(...linesFor(this.options, messages));
	}

	/** Says lines that are there to be copied, and so are never broken or reworded. */
	sayAsIs(...lines: readonly string[]): void {
		if (lines.length === 0) return;
		this.interrupt();
		this.options.write(lines.map(line => `${line}\n`).join(''));
	}

	/** Gives up the prompt that is waiting, if any, as when a friend has moved. */
	interrupt(): void {
		if (!this.#interrupt) return;
		this.options.write('\n');
		this.#interrupt();
		this.#interrupt = undefined;
	}

	/** The next line that is not too long, trimmed; or undefined at the end of input. */
	async ask(prompt: string): Promise<string | undefined | typeof interrupted> {
		const {write, interactive} = this.options;
		for (;;) {
			write(prompt);
			const line = this.#unread ?? (await this.#nextLine());
			if (line === interrupted) return line;
			this.#unread = undefined;
			if (!interactive || line === undefined) write('\n');
			if (line === undefined || line.length <= longestLine) return line?.trim();
			this.say(`That line is over ${longestLine} characters long.`);
		}
	}

	/** The line that the next prompt would get, trimmed; or undefined at the end of input. It stays unread. */
	async peek(): Promise<string | undefined> {
		this.#coming ??= this.#lines.next();
		const {value} = await this.#coming;
		return value?.trim();
	}

	/** Makes a line the answer to the next prompt. */
	unread(line: string): void {
		this.#unread = line;
	}

	async #nextLine(): Promise<string | undefined | typeof interrupted> {
		this.#coming ??= this.#lines.next();
		const interruption = Promise.withResolvers<typeof interrupted>();
		this.#interrupt = () => interruption.resolve(interrupted);
		const next = await Promise.race([interruption.promise, this.#coming]);
		if (next === interrupted) return next;
		this.#interrupt = undefined;
		this.#coming = undefined;
		return next.value;
	}
}
