import type {WriteLine} from './log.js';

/** A line of stderr that has no end yet is written once it is this long. */
const longestHeld = 65_536;

/** Text with its control characters spelled out, so that showing the log can't steer a terminal. */
function escaped(text: string): string {
	return text.replaceAll(/[^\P{Cc}\t]/gu, control => {
		return `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`;
	});
}

/** Writes what passes between one bot and this program. Each line names its game, since games may overlap. */
export class Transcript {
	readonly #write: WriteLine;
	#mark = 'start';
	#held = '';

	constructor(write: WriteLine) {
		this.#write = write;
	}

	/** Notes a request, and that what follows belongs to its game. */
	request(gameNumber: number, line: string): void {
		this.#flush();
		this.#mark = `game ${gameNumber}`;
		this.#line('request', line);
	}

	reply(answer: string, ms: number): void {
		this.#flush();
		this.#line('reply', `${answer} (${ms.toFixed(1)} ms)`);
	}

	forfeit(reason: string, ms: number): void {
		this.#flush();
		this.#line('forfeit', `it ${reason} (${ms.toFixed(1)} ms)`);
	}

	/** Takes any piece of its stderr. */
	stderr(piece: string): void {
		const lines = (this.#held + piece).split(/\r?\n/);
		this.#held = lines.pop()!;
		// One write for them all keeps a talkative bot from waiting on the log.
		if (lines.length > 0) this.#write(lines.map(line => this.#marked('stderr', line)).join('\n'));
		if (this.#held.length >= longestHeld) this.#flush();
	}

	/** Notes that the games are over, or have been left, and writes what is still held. */
	end(): void {
		this.#flush();
		this.#mark = 'end';
	}

	#flush(): void {
		if (this.#held !== '') this.#line('stderr', this.#held);
		this.#held = '';
	}

	#line(kind: string, text: string): void {
		this.#write(this.#marked(kind, text));
	}

	#marked(kind: string, text: string): string {
		return `${this.#mark} ${kind}: ${escaped(text)}`;
	}
}
