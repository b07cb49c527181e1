import type {Review} from '../../analysis/review.js';
import {refuse} from '../../common/refusal.js';
import {wholeNumber} from '../../games/options.js';
import {backAction, nothingToReview} from '../action.js';
import type {App} from '../app.js';
import {Flow} from '../flow.js';
import type {ReportScreen} from '../screen.js';
import {AnalysisFlow, keepFindings, type AnalysisOptions} from './analysis.js';

/** Nothing is shown until the grading ends. Four times as long changes about one grade in fifty on the largest boards. */
const gradingMs = 2500;

/** A whole game's review at once. It stands in for the list of moves that the full screen has beside its board. */
class ReportFlow extends Flow {
	readonly #review: Review;
	readonly #options: AnalysisOptions;
	#busy = true;

	constructor(app: App, review: Review, options: AnalysisOptions) {
		super(app);
		this.#review = review;
		this.#options = options;
	}

	start(signal: AbortSignal): void {
		this.#review.watch(this.app.refresh, signal);
		void this.#grade(signal);
	}

	screen(): ReportScreen {
		return {
			kind: 'report',
			title: 'Review',
			review: this.#review,
			busy: this.#busy,
			actions: [backAction({words: ['done'], aliases: [''], label: 'close', run: this.app.close})],
			take: text => this.#lookCloser(text),
		};
	}

	async #grade(signal: AbortSignal): Promise<void> {
		await this.#review.refine(signal, this.session.reviewMs, gradingMs);
		keepFindings(this.#review, this.app);
		this.#busy = false;
		this.app.refresh();
	}

	#lookCloser(text: string): void {
		const {length} = this.#review.steps;
		const number = wholeNumber(text, 1, length) ?? refuse(`Type a number from 1 to ${length}.`);
		this.#review.show(number - 1);
		this.app.replace(new AnalysisFlow(this.app, this.#review, this.#options));
	}
}

/** The flow that goes through a game. Throws a `Refusal` if no move was made in it. */
export function reviewFlow(app: App, review: Review, options: AnalysisOptions = {}): Flow {
	if (review.steps.length === 0) refuse(nothingToReview);
	return app.session.fullScreen
		? new AnalysisFlow(app, review, {...options, leads: true})
		: new ReportFlow(app, review, options);
}
