import {setImmediate} from 'node:timers/promises';
import {refuse} from '../../../common/refusal.js';
import {snapshotOf, type MatchSnapshot} from '../../../match/controller.js';
import {ratedCaption, type DealtMatch} from '../../../match/match.js';
import {personWon} from '../../../match/result.js';
import {runningScore} from '../../../match/sequel.js';
import {backAction, noAction, nothingToReview, reviewAction, yesAction, type Action} from '../../action.js';
import type {App} from '../../app.js';
import {EndingFinder, type Ending} from '../../ending.js';
import {Flow} from '../../flow.js';
import type {TableScreen} from '../../screen.js';
import {printedGradingMs, type PlayOptions} from '../play.js';
import {reviewFlow} from '../report.js';
import {resignAction} from '../table.js';

const noHelp = 'A game with a friend has no hints and no undo.';
const helpWords = /^(?:hint|nudge|check|undo|redo)\b/i;

/** A match's caption, with the score in games if it is a rematch. */
function captionOf(match: DealtMatch, {result}: MatchSnapshot): string {
	const wins = match.series && runningScore(match, result);
	return wins ? `${ratedCaption(match)} · ${wins.join('-')} in games` : ratedCaption(match);
}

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

	/** Why there can be no other game just now, if that is so. */
	protected whyNoRematch?(): string | undefined;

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
		const caption = captionOf(match, play);
		const shared = {
			kind: 'table',
			title: game.title,
			caption,
			announcement: `${game.title} · ${caption}`,
			play,
			help: [...game.wording.rules(node.view), noHelp],
			subject: node.view,
			celebrating: this.#celebrating,
		} as const;
		if (!result) {
			const actions = [...more, resignAction(() => this.resign()), back];
			return {...shared, actions, pasted: this.options.pasted, take: text => this.#take(text)};
		}

		const isAsked = this.whyNoRematch?.() === undefined;
		return {
			...shared,
			outcome: {
				tone: personWon(match, result) ? 'won' : 'plain',
				question: isAsked ? 'Play again?' : undefined,
			},
			ending: this.#finder?.snapshot(),
			busy: !this.#concluded,
			actions: [...this.#resultActions(), ...more, back],
		};
	}

	#take(text: string): void {
		if (helpWords.test(text)) refuse(noHelp);
		if (this.play.mover !== 'person') refuse(`It is ${this.match.friend!.name}'s turn.`);
		this.move(text);
	}

	#resultActions(): Action[] {
		const {app} = this;
		return [
			yesAction({label: 'rematch', unavailable: this.whyNoRematch?.(), run: () => this.again()}),
			noAction({bar: 'hidden', run: this.options.direct ? app.quit : app.close}),
			reviewAction({
				bar: 'main',
				unavailable: this.match.moves.length === 0 ? nothingToReview : undefined,
				run: () => app.open(reviewFlow(app, this.#finder!.review)),
			}),
		];
	}

	async #conclude(signal: AbortSignal): Promise<void> {
		const {engine, store, fullScreen} = this.session;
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
		await finder.grade(signal, fullScreen ? Infinity : printedGradingMs);
		this.#concluded = true;
		this.app.refresh();
	}
}
