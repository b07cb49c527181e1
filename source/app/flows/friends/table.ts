import {setImmediate} from 'node:timers/promises';
import {refuse} from '../../../common/refusal.js';
import {snapshotOf, type MatchSnapshot} from '../../../match/controller.js';
import {ratedCaption, type DealtMatch} from '../../../match/match.js';
import {personWon} from '../../../match/result.js';
import {backAction, noAction, reviewAction, yesAction, type Action} from '../../action.js';
import type {App} from '../../app.js';
import {EndingFinder, type Ending} from '../../ending.js';
import {Flow} from '../../flow.js';
import type {TableScreen} from '../../screen.js';
import {printedGradingMs, type PlayOptions} from '../play.js';
import {reviewFlow} from '../report.js';
import {resignAction} from '../table.js';

/** A game with a friend elsewhere, however their moves arrive. It has no hints and no undo. */
export abstract class FriendTableFlow extends Flow {
	protected readonly options: PlayOptions;
	protected match: DealtMatch;
	protected play: MatchSnapshot;
	#onTop: AbortSignal | undefined;
	#finder: EndingFinder | undefined;
	#concluded = false;
	#celebrating = false;

	constructor(app: App, match: DealtMatch, options: PlayOptions) {
		super(app);
		this.options = options;
		this.match = match;
		this.play = snapshotOf(match);
	}

	start(signal: AbortSignal): void {
		this.#onTop = signal;
		this.#celebrating = false;
		signal.addEventListener('abort', () => {
			this.app.left = this.play.result ? undefined : this.match;
		});
		if (this.play.result) void this.#conclude(signal);
	}

	override ending(): Ending | undefined {
		return this.#finder?.snapshot();
	}

	/** Makes the player's move, as typed. It is their turn. Throws a `Refusal`. */
	protected abstract move(text: string): void;

	protected abstract resign(): void;

	/** Goes on to another game with the same friend. */
	protected abstract again(): void;

	/** Shows a later state of the match. */
	protected show(match: DealtMatch): void {
		const wasOver = this.play.result !== undefined;
		this.match = match;
		this.play = snapshotOf(match);
		const {result} = this.play;
		if (result && !wasOver) {
			this.#celebrating = personWon(match, result);
			if (this.#celebrating) this.session.ring();
			void this.#conclude(this.#onTop!);
		}
	}

	/** The table, with some more actions beside those of every game with a friend. */
	protected table(more: readonly Action[]): TableScreen {
		const {match, play} = this;
		const {game} = match;
		const {result, node} = play;
		const back = backAction({words: ['leave'], label: 'menu', run: this.app.close});
		const shared = {
			kind: 'table',
			title: game.title,
			caption: ratedCaption(match),
			announcement: `${game.title} · ${ratedCaption(match)}`,
			play,
			help: game.wording.rules(node.view),
			subject: node.view,
			celebrating: this.#celebrating,
		} as const;
		if (!result) {
			const actions = [...more, resignAction(() => this.resign()), back];
			return {...shared, actions, take: text => this.#take(text)};
		}

		return {
			...shared,
			outcome: {tone: personWon(match, result) ? 'won' : 'plain', question: 'Play again?'},
			ending: this.#finder?.snapshot(),
			busy: !this.#concluded,
			actions: [...this.#resultActions(), ...more, back],
		};
	}

	#take(text: string): void {
		if (this.play.mover !== 'person') refuse(`It is ${this.match.friend!.name}'s turn.`);
		this.move(text);
	}

	#resultActions(): Action[] {
		const {app} = this;
		return [
			yesAction({label: 'rematch', run: () => this.again()}),
			noAction({bar: 'hidden', run: this.options.direct ? app.quit : app.close}),
			reviewAction({
				bar: 'main',
				unavailable: this.match.moves.length === 0 ? 'That game has no move to review.' : undefined,
				run: () => app.open(reviewFlow(app, this.#finder!.review)),
			}),
		];
	}

	async #conclude(signal: AbortSignal): Promise<void> {
		const {engine, store, live} = this.session;
		const finder = (this.#finder ??= new EndingFinder(
			this.match,
			this.play,
			engine,
			store.failing ? undefined : store,
		));
		finder.watch(this.app.refresh, signal);
		// The result is shown, and sent, before the engine takes up this thread.
		await setImmediate();
		await finder.settle(signal);
		await finder.grade(signal, live ? Infinity : printedGradingMs);
		this.#concluded = true;
		this.app.refresh();
	}
}
