import {Forfeit} from '../match/players.js';

/** The ways in which a bot can fail, as a table names them. */
export type FaultKind = 'no start' | 'crash' | 'timeout' | 'illegal move' | 'stray output';

/** What a bot did wrong. The `deed` is in words that follow "it". */
export type Fault = {readonly kind: FaultKind; readonly deed: string};

/** A bot's forfeit, with what its author needs to find the cause. */
export class BotForfeit extends Forfeit {
	readonly kind: FaultKind;
	/** The end of its stderr, in printable lines. */
	readonly traceback: readonly string[];

	constructor(message: string, kind: FaultKind, traceback: readonly string[]) {
		super(message);
		this.kind = kind;
		this.traceback = traceback;
	}

	/** The message, and under it the traceback if that says more. */
	report(): string[] {
		if (this.traceback.length < 2) return [this.message];
		return [this.message, ...this.traceback.map(line => `  | ${line}`.trimEnd())];
	}
}
