import {refuse} from '../../common/refusal.js';
import {wholeNumber} from '../../games/options.js';
import type {DealtMatch} from '../../match/match.js';
import {withLatestGrades} from '../../records/grading.js';
import {deleteQuestion, historyOf, matching, type HistoryItem} from '../../records/history.js';
import type {Entry} from '../../storage/catalogue.js';
import {acceptAction, backAction, type Action} from '../action.js';
import {Flow} from '../flow.js';
import {resumeFlow, savedReviewFlow} from '../saved.js';
import type {HistoryScreen} from '../screen.js';
import {shareAction} from './friends/share.js';

type Items = ReadonlyArray<HistoryItem<Entry>>;

/** Every game, newest first: to find, continue, review or delete. */
export class HistoryFlow extends Flow {
	#all: Items | undefined;
	/** Those that match the search. */
	#items: Items | undefined;
	#reading = false;
	#search = '';
	#at = 0;

	start(signal: AbortSignal): void {
		void this.#fill(signal);
	}

	screen(): HistoryScreen {
		return {
			kind: 'history',
			title: 'History',
			items: this.#items,
			search: this.#search,
			at: this.#at,
			busy: this.#reading,
			moveTo: index => this.#moveTo(index),
			take: text => this.#open(this.#entryNumbered(text)),
			actions: this.#actions(),
		};
	}

	/** Lists the games, with the latest ones graded. A front end that redraws does not wait for that. */
	async #fill(signal: AbortSignal): Promise<void> {
		const {store, engine, fullScreen} = this.session;
		this.#reading = true;
		if (fullScreen) await this.#read();
		await withLatestGrades(await store.entries(), {saves: store, engine, signal});
		if (!signal.aborted) await this.#read();
	}

	async #read(): Promise<void> {
		this.#reading = true;
		this.#all = historyOf(await this.session.store.entries());
		this.#reading = false;
		// Another window may have saved a game meanwhile. A cursor stays with its game, which may be about to be deleted.
		const chosen = this.session.fullScreen ? this.#items?.[this.#at]?.entry : undefined;
		this.#items = matching(this.#all, this.#search);
		const index = this.#items.findIndex(({entry}) => entry.id === chosen?.id && entry.line === chosen.line);
		this.#moveTo(index < 0 ? this.#at : index);
	}

	#moveTo(index: number): void {
		const last = (this.#items?.length ?? 0) - 1;
		this.#at = Math.max(0, Math.min(last, index));
		this.app.refresh();
	}

	#find(search: string): void {
		this.#search = search;
		this.#items = this.#all && matching(this.#all, search);
		this.#moveTo(0);
	}

	/** The game with a number in the list, or with no number the one under the cursor. Throws a `Refusal`. */
	#entryNumbered(text: string): Entry {
		const items = this.#items!;
		const number = wholeNumber(text || String(this.#at + 1), 1, items.length);
		if (number === undefined) refuse(`There is no such game; the list has ${items.length}.`);
		return items[number - 1]!.entry;
	}

	#matchNumbered(text: string): DealtMatch {
		return this.session.store.open(this.#entryNumbered(text)) ?? refuse('That game has gone.');
	}

	#actions(): Action[] {
		const entry = this.#items?.[this.#at]?.entry;
		const unavailable = entry ? undefined : 'There is no game in the list.';
		const leave = ({word}: {word?: string}): void => {
			if (this.#search !== '' && word === undefined) this.#find('');
			else this.app.close();
		};

		return [
			{
				id: 'find',
				keys: ['/'],
				words: ['find'],
				takes: 'WORDS',
				label: 'find',
				run: ({argument}) => this.#find(argument),
			},
			{
				id: 'delete',
				keys: ['d'],
				words: ['delete'],
				takes: 'N',
				label: 'delete',
				unavailable,
				confirm: ({argument}) => deleteQuestion(this.#entryNumbered(argument)),
				run: ({argument}) => this.#delete(this.#entryNumbered(argument)),
			},
			{
				...shareAction(this.app, ({argument}) => this.#matchNumbered(argument)),
				takes: 'N',
				unavailable,
				bar: entry?.result ? undefined : 'hidden',
			},
			acceptAction({
				words: ['open'],
				takes: 'N',
				label: entry?.result ? 'review' : 'continue',
				// A game that was resigned at once has nothing to review, but another can still be named.
				bar: entry?.result && entry.length === 0 ? 'hidden' : 'main',
				unavailable,
				run: ({argument}) => this.#open(this.#entryNumbered(argument)),
			}),
			backAction({aliases: [''], label: this.#search === '' ? 'menu' : 'all games', run: leave}),
		];
	}

	#open(entry: Entry): void {
		const match = this.session.store.open(entry);
		// It has gone since the list was read.
		if (!match) void this.#read();
		else if (entry.result) this.app.open(savedReviewFlow(this.app, match));
		else this.app.openFromMenu(resumeFlow(this.app, match));
	}

	#delete(entry: Entry): void {
		this.session.store.delete(entry);
		if (this.app.left?.id === entry.id) this.app.left = undefined;
		void this.#read();
	}
}
