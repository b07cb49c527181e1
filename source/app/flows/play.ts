import {setTimeout as sleep} from 'node:timers/promises';
import {Review} from '../../analysis/review.js';
import {written} from '../../common/message.js';
import {printable} from '../../common/words.js';
import {challengeLine, comparisonLine} from '../../friends/code/comparison.js';
import {whyNoCode, type SharedGame} from '../../friends/code/game-code.js';
import {challengeOf} from '../../friends/code/sharing.js';
import type {Hint} from '../../games/coach.js';
import type {Controller} from '../../match/controller.js';
import {fromPosition, ratedCaption, type DealtMatch, type Match} from '../../match/match.js';
import {isPerson, opponentOf, twoPeople} from '../../match/players.js';
import {personWon} from '../../match/result.js';
import {sequelOf, type Sequel} from '../../match/sequel.js';
import {isRated} from '../../records/rating.js';
import {shareLines} from '../../training/daily.js';
import {
	acceptAction,
	backAction,
	noAction,
	nothingToReview,
	reviewAction,
	yesAction,
	type Action,
} from '../action.js';
import type {App} from '../app.js';
import {EndingFinder, type Ending} from '../ending.js';
import {Flow} from '../flow.js';
import type {TableScreen} from '../screen.js';
import {ResultsFlow} from './friends/results.js';
import {shareAction} from './friends/share.js';
import {reviewFlow} from './report.js';
import {controllerFor, playingActions, tableOf, undoAction} from './table.js';

/** How a match came to be played. */
export type PlayOptions = {
	/** It was launched from the command line, so the program ends when the playing does. */
	readonly direct?: boolean;
	/** It was opened by a paste. */
	readonly pasted?: boolean;
	/** The unfinished match that it took the place of. An undo before the first move goes back to that. */
	readonly replaced?: Match;
};

/** About the longest that the last lines of plain mode can wait without it being felt as a pause. */
export const printedGradingMs = 200;

/** A match, from its first move to what comes after its last. */
export class PlayFlow extends Flow {
	readonly #controller: Controller;
	readonly #options: PlayOptions;
	/** The friend's game that this one answers. */
	readonly #challenge: SharedGame | undefined;
	#finder: EndingFinder | undefined;
	/** There while the match is over. It stops the work on the result when that is undone or left. */
	#concluding: AbortController | undefined;
	#concluded = false;
	#celebrating = false;

	/** Throws a `Refusal` if the match needs a bot that is not there. */
	constructor(app: App, match: Match, options: PlayOptions = {}) {
		super(app);
		const {store, saving} = this.session;
		this.#options = options;
		this.#challenge = match.kind === 'dealt' ? challengeOf(match) : undefined;
		this.#controller = controllerFor(match, this.session, {
			save: saving ? (played, result) => store.save(played, result) : undefined,
		});
	}

	start(signal: AbortSignal): void {
		this.#celebrating = false;
		this.#controller.watch(() => this.#onChange(), signal);
		signal.addEventListener('abort', () => this.#stop());
		if (this.#controller.snapshot().result) this.#conclude();
		else this.#controller.start();
	}

	screen(): TableScreen {
		const table = tableOf(this.#controller);
		const {match, result} = table.play;
		const shared = {
			...table,
			title: match.game.title,
			caption: this.#caption(),
			announcement: this.#announcement(),
		};
		if (!result) {
			return {
				...shared,
				note: this.#note(),
				pasted: this.#options.pasted,
				celebrating: false,
				actions: [
					...this.#playingActions(),
					...this.#friendActions(),
					this.#newGameAction(),
					this.#backAction(),
				],
				take: text => this.#controller.play(text),
			};
		}

		return {
			...shared,
			outcome: {
				tone: personWon(match, result) ? 'won' : 'plain',
				detail: this.#comparison(),
				question: this.#endsProgram() ? undefined : 'Play again?',
			},
			ending: this.#finder?.snapshot(),
			celebrating: this.#celebrating,
			busy: !this.#concluded,
			passing: this.#options.direct && this.#isDaily() && !this.#challenge,
			actions: this.#endsProgram() ? [] : this.#resultActions(),
		};
	}

	override ending(): Ending | undefined {
		return this.#finder && {...this.#finder.snapshot(), grades: this.#finder.review.grades()};
	}

	#note(): Hint | undefined {
		if (this.#earlier()) return {text: 'A new game. An undo goes back to the last one.'};
		return this.#challenge && !this.#hasMoved() ? {text: challengeLine(this.#challenge)} : undefined;
	}

	/** The match, if it answers a challenge. What is played on from its result does not. */
	#answer(): DealtMatch | undefined {
		const {match} = this.#controller.snapshot();
		return this.#challenge && match.kind === 'dealt' && match.challenge !== undefined ? match : undefined;
	}

	#comparison(): string | undefined {
		const answer = this.#answer();
		if (!answer) return undefined;
		const line = comparisonLine(answer, this.#challenge!);
		return this.session.fullScreen ? line : `${line} Type compare to go through the moves.`;
	}

	/** A game can be sent to a friend once it is over, and between two people at any time. */
	#friendActions(): Action[] {
		const {app} = this;
		const {match, result} = this.#controller.snapshot();
		if (match.kind === 'position' || (!result && !twoPeople(match))) return [];
		const share: Action = {
			...shareAction(app, () => match),
			unavailable: whyNoCode(match),
			bar: result ? 'main' : 'hidden',
		};
		if (!this.#answer()) return [share];
		const compare = (): void => app.open(new ResultsFlow(app, this.#challenge!, match));
		return [acceptAction({words: ['compare'], label: 'compare', run: compare}), share];
	}

	#onChange(): void {
		const {match, result, advice} = this.#controller.snapshot();
		if (!result) {
			this.#concluding?.abort();
			this.#concluding = undefined;
			this.#finder = undefined;
		} else if (!this.#concluding) {
			this.#celebrating = personWon(match, result);
			if (this.#celebrating) this.session.ring();
			// Only a bot's forfeit ends a game with something to say.
			if (typeof advice === 'object') this.app.keepsakes.set('forfeit', [written(advice.text)]);
			this.#conclude();
		}

		this.app.refresh();
	}

	#stop(): void {
		const {match, result} = this.#controller.snapshot();
		this.#controller.stop();
		this.#concluding?.abort();
		this.app.left = result || match.kind === 'position' ? undefined : match;
	}

	#conclude(): void {
		const {engine, store, saving} = this.session;
		const play = this.#controller.snapshot();
		const savedIn = saving && !store.failing ? store : undefined;
		if (play.match.kind === 'dealt') this.#finder ??= new EndingFinder(play.match, play, engine, savedIn);
		this.#concluded = false;
		this.#concluding = new AbortController();
		void this.#workOutEnding(this.#concluding.signal);
	}

	async #workOutEnding(signal: AbortSignal): Promise<void> {
		const {fullScreen, saving} = this.session;
		// Even with no pause, the result is shown before the engine takes up this thread.
		const pause = sleep(fullScreen && this.#endsProgram() ? fullScreen.resultMs : 0);
		if (!fullScreen) await pause;
		const finder = this.#finder;
		if (finder && (saving || this.#isDaily())) {
			finder.watch(() => this.#onFinding(finder.snapshot()), signal);
			await finder.settle(signal);
			await finder.grade(signal, this.#gradingMs());
		}

		await pause;
		if (signal.aborted) return;
		this.#concluded = true;
		if (this.#endsProgram()) this.app.quit();
		else this.app.refresh();
	}

	#gradingMs(): number {
		const {fullScreen} = this.session;
		if (!fullScreen) return printedGradingMs;
		return this.#endsProgram() ? fullScreen.resultMs : Infinity;
	}

	#onFinding({match, streak = 0}: Ending): void {
		if (match.daily) this.app.keepsakes.set(match.game.id, shareLines(match, streak, true));
		this.app.refresh();
	}

	#isDaily(): boolean {
		const {match} = this.#controller.snapshot();
		return match.kind === 'dealt' && match.daily !== undefined;
	}

	/** A launch from the command line is for one game, but a code is short, and a daily or a challenge leads on. */
	#endsProgram(): boolean {
		const {game} = this.#controller.snapshot().match;
		const leadsOn = game.hidesSecret || this.#isDaily() || this.#challenge !== undefined;
		return this.#options.direct === true && !leadsOn;
	}

	/** The match as it counts: one from a pipe is never rated. */
	#counted(): Match {
		const {match} = this.#controller.snapshot();
		return this.session.saving ? match : {...match, assisted: true};
	}

	#caption(): string {
		const {result, proven} = this.#controller.snapshot();
		const match = this.#counted();
		const caption = ratedCaption(match);
		if (result && match.kind === 'dealt' && match.game.variesDeals && !match.daily)
			return `${caption} · seed ${printable(match.seed)}`;
		return proven ? `${caption} · proven perfect` : caption;
	}

	#announcement(): string | undefined {
		const match = this.#counted();
		if (match.kind === 'position') return undefined;
		const isAtStake = match.matched === true || this.#isDaily() || isRated(match, match.deal.choices);
		return isAtStake ? ratedCaption(match) : undefined;
	}

	/** The match that an undo goes back to, until a person has moved in this one. */
	#earlier(): Match | undefined {
		return this.#controller.snapshot().result || this.#hasMoved() ? undefined : this.#options.replaced;
	}

	#hasMoved(): boolean {
		const {match, node} = this.#controller.snapshot();
		return node.steps.some(({seat}) => isPerson(match, seat));
	}

	#playingActions(): Action[] {
		const actions = playingActions(this.#controller, this.session);
		const earlier = this.#earlier();
		if (!earlier) return actions;
		const goBack = {
			label: 'go back',
			unavailable: undefined,
			confirm: undefined,
			run: () => this.#play(earlier),
		};
		return actions.map(action => (action.id === 'undo' ? {...action, ...goBack} : action));
	}

	#resultActions(): Action[] {
		const {match} = this.#controller.snapshot();
		const {hidesSecret, variesDeals} = match.game;
		const hasDeal = match.kind === 'dealt' && variesDeals;
		const actions: Action[] = [{...undoAction(this.#controller, this.session), bar: 'hidden'}];
		if (match.kind === 'dealt' && match.game.hasSides?.(match.deal.choices) !== false) {
			actions.push({
				id: 'swap',
				keys: ['s'],
				words: ['swap'],
				label: hasDeal && !hidesSecret ? 'swap, same deal' : 'swap sides',
				run: () => this.#follow('swap'),
			});
		}

		if (match.kind === 'dealt' && !hidesSecret) {
			actions.push({
				id: 'replay',
				keys: ['m'],
				words: ['rematch'],
				label: 'same deal',
				bar: hasDeal ? undefined : 'hidden',
				run: () => this.#follow('rematch'),
			});
		}

		const fresh = hidesSecret ? 'new code' : 'new deal';
		return [
			...actions,
			yesAction({label: hasDeal ? fresh : 'again', run: () => this.#follow('again')}),
			noAction({bar: 'hidden', run: this.#options.direct ? this.app.quit : this.app.close}),
			reviewAction({
				bar: 'main',
				unavailable: match.moves.length === 0 ? nothingToReview : undefined,
				run: () => this.#review(),
			}),
			...this.#friendActions(),
			this.#newGameAction(),
			this.#backAction(),
		];
	}

	#newGameAction(): Action {
		const run = (): void => this.#follow('again');
		return {id: 'new', keys: ['ctrl-n'], words: ['new'], label: 'new game', bar: 'hidden', run};
	}

	#backAction(): Action {
		return backAction({words: ['leave'], label: 'menu', run: this.app.close});
	}

	#review(): void {
		const {match, root} = this.#controller.snapshot();
		const review = this.#finder?.review ?? new Review(match, this.session.engine, root);
		this.app.open(reviewFlow(this.app, review, {direct: this.#options.direct && !this.session.fullScreen}));
	}

	#follow(sequel: Sequel): void {
		const {match, result} = this.#controller.snapshot();
		const replaced = this.#earlier() ?? (result ? undefined : match);
		if (match.kind === 'position') {
			this.#play(fromPosition(match.game, match.state, opponentOf(match)), replaced);
			return;
		}

		// Dealing may need the engine, which must not be left thinking about this match.
		this.#controller.stop();
		this.#concluding?.abort();
		this.app.whenReady(
			async () => sequelOf(match, result, sequel, this.session.deal),
			next => this.#play(next, replaced),
		);
	}

	#play(match: Match, replaced?: Match): void {
		this.app.replace(new PlayFlow(this.app, match, {direct: this.#options.direct, replaced}));
	}
}
