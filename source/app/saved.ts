import {Review} from '../analysis/review.js';
import {refuse} from '../common/refusal.js';
import {quoted} from '../common/words.js';
import {wholeNumber} from '../games/options.js';
import type {DealtMatch} from '../match/match.js';
import type {Shelf} from '../storage/save-folder.js';
import type {Store} from '../storage/store.js';
import type {App} from './app.js';
import type {Flow} from './flow.js';
import type {AnalysisOptions} from './flows/analysis.js';
import {reviewFlow} from './flows/report.js';

/** The Nth newest match on a shelf, or a `Refusal`. */
export function nthSaved(store: Store, shelf: Shelf, which = '1'): DealtMatch {
	const number = wholeNumber(which, 1, Infinity);
	if (number === undefined) refuse(`${quoted(which)} is no game's number; the newest is 1.`);
	const [match] = store.latest(shelf, 1, number - 1);
	if (match) return match;
	if (number === 1) refuse(`There is no ${shelf} game; play one with: maxit`);
	refuse(`There is no ${shelf} game ${number}; see maxit history.`);
}

/** The flow that goes through a saved game. Throws a `Refusal` if no move was made in it. */
export function savedReviewFlow(app: App, match: DealtMatch, options?: AnalysisOptions): Flow {
	return reviewFlow(app, new Review(match, app.session.engine), options);
}
