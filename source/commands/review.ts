import {moveJson} from '../analysis/json.js';
import {Review} from '../analysis/review.js';
import {nothingToReview} from '../app/action.js';
import {nthSaved} from '../app/saved.js';
import {refuse, within} from '../common/refusal.js';
import {printable} from '../common/words.js';
import {readCount} from '../games/options.js';
import type {DealtMatch} from '../match/match.js';
import {resultIn} from '../match/result.js';
import {parseStored} from '../storage/files.js';
import {toMatch} from '../storage/record.js';
import type {Store} from '../storage/store.js';
import {readUserFile} from '../storage/user-file.js';
import {arenaMatchIn} from './arena/game-file.js';
import {print, type Runtime} from './runtime.js';
import {Progress} from './progress.js';
import type {Request} from './request.js';
import type {Run} from './run.js';

const onlyInArenaFiles = '--game chooses among the lines of maxit arena --json; name a file of those.';

/** The match in a file that the player named. Throws a `Refusal`. */
export function matchIn(file: string, game?: string): DealtMatch {
	const number = game === undefined ? undefined : Number(readCount('game', 1, Number.MAX_SAFE_INTEGER)(game));
	const fromArena = arenaMatchIn(file, number);
	if (fromArena) return fromArena;
	if (game !== undefined) refuse(onlyInArenaFiles);
	const text = readUserFile(file);
	return within(`${printable(file)} can't be opened as a saved game`, () => toMatch(parseStored(text)));
}

/** The match that `maxit review` names: the Nth newest finished one, or that in a file. Throws a `Refusal`. */
export function matchToReview({which = '1', choices}: Request, store: Store): DealtMatch {
	const isSaved = /^\d+$/.test(which);
	if (isSaved && choices.game !== undefined) refuse(onlyInArenaFiles);
	const match = isSaved ? nthSaved(store, 'finished', which) : matchIn(which, choices.game);
	// That would be a hint, and a guest's copy of a race lacks the moves to review.
	if (match.friend && !resultIn(match)) refuse('A game with a friend can be reviewed once it is over.');
	if (match.moves.length === 0) refuse(nothingToReview);
	return match;
}

/** Reviews a match to the end, and prints a JSON object for each move that was a decision. */
export async function printReview(request: Request, run: Run, {stdout, stderr}: Runtime): Promise<void> {
	const {store, engine, reviewMs} = run;
	const match = matchToReview(request, store);
	const review = new Review(match, engine);
	const progress = new Progress(stderr);
	review.subscribe(() => progress.tick(`Analysing: ${review.snapshot().left} to go`));
	await review.refine(undefined, reviewMs);
	progress.clear();
	store.amend({...match, ...review.findings()});
	const lines = review
		.grades()
		.flatMap((grade, index) => (grade ? [JSON.stringify(moveJson(review.steps[index]!, index, grade))] : []));
	print(stdout, lines);
}
