import {Review} from '../analysis/review.js';
import {refuse} from '../common/refusal.js';
import {quoted} from '../common/words.js';
import {whyNoCode} from '../friends/code/game-code.js';
import type {Summary} from '../records/summary.js';
import {wholeNumber} from '../games/options.js';
import type {DealtMatch} from '../match/match.js';
import type {Shelf} from '../storage/save-folder.js';
import type {Store} from '../storage/store.js';
import type {App} from './app.js';
import type {Flow} from './flow.js';
import type {AnalysisOptions} from './flows/analysis.js';
import {InterruptedFlow} from './flows/friends/lobby.js';
import {TurnsFlow} from './flows/friends/turns.js';
import {PlayFlow, type PlayOptions} from './flows/play.js';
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

/** The match that was played last, of those that are wanted and can go into a game code; or a `Refusal`. */
export async function lastShareable(
	store: Store,
	isWanted: (entry: Summary) => boolean,
): Promise<DealtMatch> {
	for (const entry of await store.entries()) {
		if (entry.deleted || !isWanted(entry)) continue;
		const isCandidate = entry.result !== undefined || entry.choices.opponent === 'human';
		const match = isCandidate ? store.open(entry) : undefined;
		if (match && whyNoCode(match) === undefined) return match;
	}

	refuse('There is no game to send yet; finish one against the computer first.');
}

/** The flow that goes on with an unfinished match. Throws a `Refusal` if that needs a bot that is not there. */
export function resumeFlow(app: App, match: DealtMatch, options: PlayOptions = {}): Flow {
	if (match.friend?.live) return new InterruptedFlow(app, match, options);
	return match.friend ? new TurnsFlow(app, match, options) : new PlayFlow(app, match, options);
}

/** The flow that goes through a saved game. Throws a `Refusal` if no move was made in it. */
export function savedReviewFlow(app: App, match: DealtMatch, options?: AnalysisOptions): Flow {
	return reviewFlow(app, new Review(match, app.session.engine), options);
}
