import {mistakesOf} from '../../analysis/grades.js';
import type {Review} from '../../analysis/review.js';
import {highlightOf} from '../../analysis/summary.js';
import {joined, type Message} from '../../common/message.js';
import {refuse} from '../../common/refusal.js';
import {wholeNumber} from '../../games/options.js';
import {lastView} from '../../match/result.js';
import {canRetry, retryFrom} from '../../match/sequel.js';
import {checkAction, backAction, type Action} from '../action.js';
import type {App} from '../app.js';
import {Flow} from '../flow.js';
import type {AnalysisScreen} from '../screen.js';
import {PlayFlow} from './play.js';

/** How the analysis board was opened. */
export type AnalysisOptions = {
	/** For one look: a front end that prints says the position and goes back. */
	readonly glance?: boolean;
	/** Leaving a match that is retried from it returns to what lay under the board, and not to the menu. */
	readonly returns?: boolean;
	/** The program ends with such a match. */
	readonly direct?: boolean;
	/** It goes to the move that the review leads with, once that is known, unless the player has moved on. */
	readonly leads?: boolean;
};

/** The time for the moves of one position in plain mode. */
const printedLookMs = 1000;

const gradesHelp =
	'Grades: ★ best, ✓ good, ?! inaccuracy, ? mistake, ?? blunder, ✗ a result missed in the ending, · only move. They follow what a move cost, and so does accuracy.';

/** Keeps what a review has found with its game, if that was saved. */
export function keepFindings(review: Review, {session}: App): void {
	const {match} = review;
	if (match.kind === 'dealt') session.store.amend({...match, ...review.findings()});
}

/** The analysis board: a finished match or any position, with every move's worth, the reasons, and room to try others. */
export class AnalysisFlow extends Flow {
	readonly #review: Review;
	readonly #options: AnalysisOptions;
	#studying = new AbortController();
	#busy = false;
	#visit = 0;
	#following: boolean;
	#remark: Message | undefined;

	constructor(app: App, review: Review, options: AnalysisOptions = {}) {
		super(app);
		this.#review = review;
		this.#options = options;
		this.#following = review.snapshot().detour !== undefined;
	}

	start(signal: AbortSignal): void {
		this.#review.watch(this.app.refresh, signal);
		signal.addEventListener('abort', () => this.#studying.abort());
		void (this.#options.leads && this.#visit === 0 ? this.#lead() : this.#study());
	}

	screen(): AnalysisScreen {
		const review = this.#review;
		const {match, steps, at} = review;
		const {node, detour} = review.snapshot();
		const view = !detour && at === steps.length ? lastView(match, node) : node.view;
		const isOver = match.game.turn(view) === undefined;
		return {
			kind: 'analysis',
			title: steps.length > 0 ? 'Review' : 'Analysis',
			review,
			view,
			subject: view,
			visit: this.#visit,
			following: this.#following,
			remark: this.#remark,
			busy: this.#busy,
			passing: this.#options.glance ?? (isOver && isPhysicalSet(review)),
			help: [`This is the position before a move. ${match.game.wording.analysisHelp}`, gradesHelp],
			actions: [
				...this.#stepActions(),
				...(steps.length > 0 ? this.#gameActions() : []),
				...this.#positionActions(view),
				...this.#leavingActions(),
			],
			take: text => this.#go(() => review.play(text || this.#advised())),
		};
	}

	/** Grades the game, and then shows its highlight. Any move on the board calls that off. */
	async #lead(): Promise<void> {
		const review = this.#review;
		this.#studying = new AbortController();
		const {signal} = this.#studying;
		await review.skim(signal);
		if (signal.aborted) return;
		const {match, steps} = review;
		const highlight = highlightOf(match, steps, review.grades());
		this.#go(() => review.show(highlight?.index ?? 0));
		// A mistake has its own grade and reason to show.
		if (highlight && mistakesOf(match, steps, review.grades()).length === 0)
			this.#remark = joined(highlight.lines, '\n');
		this.app.refresh();
	}

	/** Has the engine work on the position on show, and on the full screen on all the rest. */
	async #study(): Promise<void> {
		this.#studying.abort();
		this.#studying = new AbortController();
		const {signal} = this.#studying;
		if (this.session.fullScreen) {
			await this.#review.study(signal);
			keepFindings(this.#review, this.app);
			return;
		}

		this.#busy = true;
		await this.#review.skim(signal);
		await this.#review.look(printedLookMs, signal);
		this.#busy = false;
		this.app.refresh();
	}

	/** Makes a move on the board, which may throw a `Refusal`, and turns the engine to where it leads. */
	#go(move: () => void, following = false): void {
		move();
		this.#visit++;
		this.#following = following;
		this.#remark = undefined;
		void this.#study();
		this.app.refresh();
	}

	#advised(): string {
		const {view, evaluations} = this.#review.snapshot().node;
		return evaluations[0]?.move ?? refuse(this.#review.match.game.wording.instruction(view));
	}

	#stepActions(): Action[] {
		const review = this.#review;
		const atStart = review.steps.length === 0 && review.snapshot().node.steps.length === 0;
		return [
			{
				id: 'undo',
				keys: ['left', 'u'],
				words: ['back'],
				aliases: ['undo'],
				label: 'back',
				bar: 'main',
				unavailable: atStart ? 'There is nothing to undo.' : undefined,
				run: () => this.#go(() => review.back()),
			},
			{
				id: 'redo',
				keys: ['right', 'r'],
				words: ['next'],
				// At a physical set Enter makes the guess that is advised, whatever was tried before.
				aliases: isPhysicalSet(review) ? [] : [''],
				label: 'next',
				bar: 'main',
				run: () => this.#go(() => review.forward()),
			},
		];
	}

	/** What only a position with a game behind it has. */
	#gameActions(): Action[] {
		const review = this.#review;
		const {match, steps, at} = review;
		const {detour} = review.snapshot();
		const goTo = (text: string): void => {
			const number = wholeNumber(text || '1', 1, steps.length);
			if (number === undefined) refuse(`Type go and a move from 1 to ${steps.length}.`);
			this.#go(() => review.show(number - 1));
		};

		const hasMistakes = mistakesOf(match, steps, review.grades()).length > 0;
		return [
			{
				id: 'start',
				keys: ['home'],
				words: ['go'],
				takes: 'N',
				label: 'first move',
				bar: 'hidden',
				run: ({argument}) => goTo(argument),
			},
			{
				id: 'end',
				keys: ['end'],
				words: ['end'],
				label: 'the end',
				bar: 'hidden',
				run: () => this.#go(() => review.show(steps.length)),
			},
			{
				id: 'mistakes',
				keys: ['w'],
				words: ['worst'],
				label: 'mistakes',
				help: 'your mistakes in turn',
				bar: detour || !hasMistakes ? 'hidden' : undefined,
				run: () => this.#go(() => review.showMistake()),
			},
			{
				id: 'why',
				keys: ['p'],
				words: ['why'],
				label: 'why',
				help: 'what follows the move',
				bar: detour ? 'hidden' : undefined,
				unavailable: at < steps.length ? undefined : 'No move was made here.',
				run: () => this.#go(() => review.followRefutation(), true),
			},
		];
	}

	#positionActions(view: unknown): Action[] {
		const review = this.#review;
		const {match} = review;
		const {game} = match;
		const {node} = review.snapshot();
		const over = game.turn(view) === undefined ? 'The game is over here; go back a move.' : undefined;
		const noDecision = over ?? game.coach.noDecision?.(view);
		const actions: Action[] = [
			{
				id: 'hint',
				keys: ['t'],
				words: ['best'],
				label: 'best',
				help: 'a better line, or the best',
				unavailable: noDecision,
				run: () => this.#go(() => review.followBest(), true),
			},
		];
		if (game.coach.check) {
			actions.push(
				checkAction({
					bar: 'hidden',
					unavailable: noDecision,
					run: ({argument}) => this.#check(argument),
				}),
			);
		}

		if (canRetry(match)) {
			actions.push({
				id: 'replay',
				keys: ['m'],
				words: ['retry'],
				label: 'play on',
				help: 'play on from here',
				unavailable: over,
				run: () =>
					this.#retry(new PlayFlow(this.app, retryFrom(match, node), {direct: this.#options.direct})),
			});
		}

		return actions;
	}

	#leavingActions(): Action[] {
		const review = this.#review;
		const close = backAction({words: ['done'], label: 'close', run: this.app.close});
		if (!review.snapshot().detour || review.steps.length === 0) return [close];
		const toGame = ({word}: {word?: string}): void => {
			if (word === 'done') this.app.close();
			else this.#go(() => review.show(review.at));
		};

		return [{...close, words: ['game', 'done'], label: 'return', help: 'return to the game', run: toGame}];
	}

	#check(draft: string): void {
		const {view, evaluations} = this.#review.snapshot().node;
		const best = evaluations[0] ?? refuse('The coach is still thinking.');
		// A list is a new message each time, so the same answer is given again.
		this.#remark = [this.#review.match.game.coach.check!(view, draft, best).text];
		this.app.refresh();
	}

	#retry(play: PlayFlow): void {
		if (this.#options.returns) this.app.replace(play);
		else this.app.openFromMenu(play);
	}
}

/** Whether an analysis advises someone who breaks a code on a real board, and types in its answers. */
export function isPhysicalSet({match, steps}: Review): boolean {
	return match.game.hidesSecret && steps.length === 0;
}
