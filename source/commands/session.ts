import type {Choices} from '../games/options.js';
import {Refusal, within} from '../games/refusal.js';
import {counted, printable} from '../games/words.js';
import type {EngineClient} from '../match/engine-client.js';
import type {DealMatch, Match} from '../match/match.js';
import {parseStored} from '../storage/files.js';
import {toMatch} from '../storage/record.js';
import {Store} from '../storage/store.js';
import {readUserFile} from '../storage/user-file.js';
import {dealer} from './dealer.js';
import {print, type Host} from './host.js';

/** What one run of the program plays with, in either front end. */
export class Session {
	readonly store: Store;
	readonly engine: EngineClient;
	readonly deal: DealMatch;
	readonly sound: boolean;
	/** Games that are read from a pipe are not saved or counted. */
	readonly saving: boolean;
	/** Every notice so far. */
	readonly notices = new Set<string>();
	/** Shows a notice. The full screen takes this over while it is up. */
	show: (notice: string) => void;

	constructor(folder: string | undefined, choices: Choices, {stdin, stderr}: Host, engine: EngineClient) {
		const notify = (notice: string): void => {
			if (!this.notices.has(notice)) this.show(notice);
			this.notices.add(notice);
		};

		this.show = notice => print(stderr, [notice]);
		this.store = new Store(folder, notify);
		this.engine = engine;
		this.sound = choices.sound === 'yes';
		this.saving = stdin.isTTY === true;
		this.deal = dealer(choices.seed, {
			engine,
			notify,
			readFile: readUserFile,
			hasSeen: async (game, seed) => this.saving && this.store.hasSeen(game, seed),
		});
	}

	/** The match that `maxit continue` resumes, or a `Refusal`. */
	toContinue(): Match {
		const [match] = this.store.latest('unfinished', 1);
		if (!match) throw new Refusal('There is no unfinished game; start one with: maxit');
		return match;
	}

	/** The match that `maxit review` opens: the Nth newest finished one, or that in a file. Throws a `Refusal`. */
	toReview(which = '1'): Match {
		const match = /^\d+$/.test(which) ? this.#finished(Number(which)) : matchIn(which);
		if (match.moves.length === 0) throw new Refusal('That game has no move to review.');
		return match;
	}

	#finished(number: number): Match {
		const matches = this.store.latest('finished', Math.max(1, number));
		if (matches.length === 0) throw new Refusal('There is no finished game to review; play one with: maxit');
		if (number === 0) throw new Refusal('The games are numbered from 1, the newest.');
		if (matches.length < number)
			throw new Refusal(`You have only ${counted(matches.length, 'finished game')}.`);
		return matches.at(-1)!;
	}
}

function matchIn(file: string): Match {
	const text = readUserFile(file);
	return within(`${printable(file)} can't be opened as a saved game`, () => toMatch(parseStored(text)));
}
