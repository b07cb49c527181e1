import type {Choices} from '../games/options.js';
import {Refusal} from '../games/refusal.js';
import type {DealMatch, Match} from '../match/match.js';
import {Store, type Saved} from '../storage/store.js';
import {dealer} from './dealer.js';
import {print, type Host} from './host.js';

/** What one run of the program plays with, in either front end. */
export class Session {
	readonly store: Store;
	readonly deal: DealMatch;
	readonly sound: boolean;
	/** Every notice so far. */
	readonly notices = new Set<string>();
	/** Shows a notice. The full screen takes this over while it is up. */
	show: (notice: string) => void;

	constructor(folder: string, choices: Choices, {stderr}: Host) {
		const notify = (notice: string): void => {
			if (!this.notices.has(notice)) this.show(notice);
			this.notices.add(notice);
		};

		this.show = notice => print(stderr, [notice]);
		this.store = new Store(folder, notify);
		this.deal = dealer(choices.seed, notify);
		this.sound = choices.sound === 'yes';
	}

	/** The match that `maxit continue` resumes, or a `Refusal`. */
	toContinue(): Saved {
		const [saved] = this.store.unfinished(1);
		if (!saved) throw new Refusal('There is no unfinished game; start one with: maxit');
		return saved;
	}

	/** The match that `maxit review` opens, or a `Refusal`. */
	toReview(): Match {
		const match = this.store.lastFinished();
		if (!match) throw new Refusal('There is no finished game to review; play one with: maxit');
		return match;
	}
}
