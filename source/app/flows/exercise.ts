import {Review} from '../../analysis/review.js';
import type {Controller} from '../../match/controller.js';
import {recorder, verdictOn, type Course, type Exercise, type Verdict} from '../../training/exercise.js';
import {acceptAction, backAction, noAction, reviewAction, yesAction, type Action} from '../action.js';
import type {App} from '../app.js';
import {Flow} from '../flow.js';
import type {Outcome, TableScreen} from '../screen.js';
import {AnalysisFlow} from './analysis.js';
import {controllerFor, playingActions, tableOf, undoAction} from './table.js';

function newAction(run: () => void): Action {
	return {id: 'new', keys: ['ctrl-n'], words: ['new'], label: 'next one', bar: 'hidden', run};
}

/** A puzzle, a mistake to put right, or the guided game. */
export class ExerciseFlow extends Flow {
	readonly #course: Course;
	readonly #exercise: Exercise;
	readonly #controller: Controller;
	readonly #record: ReturnType<typeof recorder>;
	#verdict: Verdict;
	/** After a wrong move, the player has said no to another try. */
	#givenUp = false;
	/** It was a round's last, and has been passed over. */
	#skipped = false;
	#celebrating = false;

	constructor(app: App, course: Course, exercise: Exercise) {
		super(app);
		this.#course = course;
		this.#exercise = exercise;
		this.#controller = controllerFor(exercise.match, this.session, {judged: true});
		this.#record = recorder(exercise);
		this.#verdict = verdictOn(exercise, this.#controller.snapshot());
	}

	start(signal: AbortSignal): void {
		this.#celebrating = false;
		this.#controller.watch(() => this.#judge(), signal);
		signal.addEventListener('abort', () => this.#controller.stop());
		this.#controller.start();
		this.#prepareNext();
	}

	screen(): TableScreen {
		const table = tableOf(this.#controller);
		const verdict = this.#verdict;
		const shared = {
			...table,
			title: this.#course.title,
			caption: this.#exercise.caption,
			announcement: `${this.#course.title}: ${this.#exercise.caption}`,
			celebrating: this.#celebrating,
		};
		const back = backAction({words: ['leave'], label: 'back', run: this.app.close});
		const done = {
			...shared,
			passing: this.#course.single,
			actions: [...this.#doneActions(), newAction(() => this.#next()), back],
		};
		if (this.#skipped)
			return {...done, outcome: {...this.#outcome(), tone: 'plain', headline: 'Passed over.'}};

		const always = [newAction(() => this.#skip()), back];
		if (verdict.status === 'judging') return {...shared, judging: true, busy: true, actions: always};
		if (verdict.status === 'open' && !table.play.result) {
			const actions = [...playingActions(this.#controller, this.session), ...always];
			return {...shared, note: verdict, actions, take: text => this.#controller.play(text)};
		}

		if (verdict.status === 'wrong' && !this.#givenUp) {
			const {headline, text} = verdict;
			const outcome: Outcome = {tone: 'wrong', headline, detail: text, question: 'Retry?'};
			return {...shared, outcome, actions: [...this.#wrongActions(verdict.index), ...always]};
		}

		return {...done, outcome: this.#outcome()};
	}

	#judge(): void {
		const play = this.#controller.snapshot();
		const before = this.#verdict.status;
		this.#verdict = verdictOn(this.#exercise, play);
		this.#record(this.#verdict, play.match);
		const {status} = this.#verdict;
		if (status !== before) {
			this.#celebrating = status === 'solved';
			if (this.#celebrating) this.session.ring();
			// A result can change the level of the next one.
			this.#prepareNext();
		}

		this.app.refresh();
	}

	/** Only a front end that redraws has an engine on another thread, which can work while the player thinks. */
	#prepareNext(): void {
		if (this.session.fullScreen) this.#course.prepare?.();
	}

	/** How it ended, once it is solved, resigned or given up. */
	#outcome(): Outcome {
		const {single} = this.#course;
		const verdict = this.#verdict;
		const question = single ? undefined : 'Another?';
		const score = this.#course.closing?.();
		if (verdict.status === 'wrong')
			return {tone: 'wrong', headline: verdict.headline, detail: score ?? verdict.text, question};
		if (verdict.status !== 'solved') return {tone: 'plain', detail: score, question};
		if (single) return {tone: 'won', detail: verdict.text};
		return {tone: 'won', headline: verdict.text, detail: score, question};
	}

	#wrongActions(index: number): Action[] {
		const undo = undoAction(this.#controller, this.session);
		const giveUp = (): void => {
			this.#givenUp = true;
			this.app.refresh();
		};

		return [
			{id: 'why', keys: ['p'], words: ['why'], label: 'see why', run: () => this.#analyse(index, true)},
			reviewAction({run: () => this.#analyse(index)}),
			{...undo, bar: 'hidden'},
			yesAction({label: 'try again', aliases: ['yes', 'retry'], run: undo.run}),
			noAction({label: 'give up', run: giveUp}),
		];
	}

	#doneActions(): Action[] {
		const {moves} = this.#controller.snapshot().match;
		const unavailable = moves.length === 0 ? 'There is no move to review.' : undefined;
		const review = reviewAction({unavailable, run: () => this.#analyse()});
		if (this.#course.single)
			return [review, acceptAction({words: ['done'], label: 'done', run: this.app.close})];
		const next = (): void => this.#next();
		return [
			review,
			acceptAction({words: ['next'], label: 'next', run: next}),
			yesAction({bar: 'hidden', run: next}),
			noAction({bar: 'hidden', run: this.app.close}),
		];
	}

	/** Goes on to the next exercise, unless there is a round's score to show first. */
	#skip(): void {
		this.#course.skip?.();
		this.#skipped = this.#course.closing?.() !== undefined;
		if (this.#skipped) this.app.refresh();
		else this.#next();
	}

	/** Opens the analysis board, on what refutes a wrong move if there is one. */
	#analyse(wrong?: number, glance?: boolean): void {
		const {match, root} = this.#controller.snapshot();
		const review = new Review(match, this.session.engine, root);
		review.show(wrong ?? 0);
		if (wrong !== undefined) review.followRefutation();
		this.app.open(new AnalysisFlow(this.app, review, {returns: true, glance}));
	}

	#next(): void {
		// The next one needs the engine, which must not be left thinking about this one.
		this.#controller.stop();
		this.app.whenReady(
			async () => this.#course.next(),
			exercise => this.app.replace(new ExerciseFlow(this.app, this.#course, exercise)),
			this.app.close,
		);
	}
}

/** Opens a course on its first exercise, once that has been made. */
export function takeCourse(app: App, course: Course): void {
	app.whenReady(
		async () => course.next(),
		exercise => app.open(new ExerciseFlow(app, course, exercise)),
	);
}
