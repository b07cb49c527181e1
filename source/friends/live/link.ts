import {Observable} from '../../common/observable.js';
import type {Refusal} from '../../common/refusal.js';
import type {DealtMatch} from '../../match/match.js';

/** How a live game stands, for one of its two sides. */
export type LinkState = {
	/** Undefined until the two have met. */
	readonly match: DealtMatch | undefined;
	/** A friend who has `left` said goodbye, and one who is `away` did not. Either may come back. */
	readonly friend: 'awaited' | 'here' | 'away' | 'left';
	/** The host's line for the friend, once it is listening. */
	readonly line?: string;
	/** What the guest has on its way to the host, in words: `move b3`, or `resignation`. */
	readonly sending?: string;
	readonly wantsRematch: boolean;
	readonly friendWantsRematch: boolean;
	/** Why the host last parted with its guest, or with a caller before it had one, if either refused the other. */
	readonly incident?: string;
	/** Why it can't go on. */
	readonly failure?: Refusal;
};

/** One side of a run of live games with a friend. */
export abstract class Link extends Observable<LinkState> {
	constructor() {
		super({match: undefined, friend: 'awaited', wantsRematch: false, friendWantsRematch: false});
	}

	/** Opens the door, or knocks at it. A failure becomes part of the state. */
	abstract start(name: string): Promise<void>;

	/** Makes the player's move, as typed. It is their turn. Throws a `Refusal`. */
	abstract move(text: string): void;

	abstract resign(): void;

	/** Asks for another game, which starts once both have. */
	abstract rematch(): void;

	/** Says goodbye, and resolves once that has gone out. */
	abstract close(): Promise<void>;
}
