import {maxit} from '../games/maxit/index.js';
import {games} from '../games/registry.js';
import {Controller} from '../match/controller.js';
import {nextChoices, personWon, type Match} from '../match/match.js';
import {Review, type Findings} from '../match/review.js';
import type {Thinker} from '../match/thinker.js';
import {Dialogue, EndOfInput} from '../plain/dialogue.js';
import {playMatch} from '../plain/play.js';
import {askAgain, askChoices, askGame} from '../plain/questions.js';
import {askRetry, printReview} from '../plain/review.js';
import {finalBoard, summary} from '../plain/summary.js';
import type {Saved} from '../storage/store.js';
import {inlineThinker} from '../thinking/inline-thinker.js';
import {recruiter} from '../thinking/recruit.js';
import {isSpoken, print, type Host, type Installation} from './host.js';
import type {Request} from './request.js';
import type {Session} from './session.js';

type Context = {session: Session; host: Host; dialogue: Dialogue; thinker: Thinker};

// About the longest that the last lines can wait without it being felt as a pause.
const gradingMs = 200;

/** The grades that can be had at once. */
async function quickGrades(match: Match, thinker: Thinker): Promise<Findings['grades']> {
	const review = new Review(match);
	const stop = new AbortController();
	const deadline = performance.now() + gradingMs;
	review.subscribe(() => performance.now() > deadline && stop.abort());
	await review.run(thinker, stop.signal);
	return review.snapshot().grades;
}

async function firstMatch(
	request: Request,
	{session, host, dialogue, thinker}: Context,
): Promise<Saved | undefined> {
	if (request.command === 'continue') return session.toContinue();
	if (request.command === 'review') {
		const reviewed = session.toReview();
		await printReview(reviewed, thinker, dialogue);
		const match = host.stdin.isTTY && host.stdout.isTTY ? await askRetry(reviewed, dialogue) : undefined;
		return match && {match};
	}

	const game =
		request.command === 'game' ? request.game : host.stdin.isTTY ? await askGame(dialogue, games) : maxit;
	const choices = game && (await askChoices(dialogue, game, request.choices));
	return choices && {match: session.deal(game, choices)};
}

/** Plays a match, and resolves to the next one if the player wants another. */
async function playOne(
	saved: Saved,
	{session, host, dialogue, thinker}: Context,
): Promise<Saved | undefined> {
	const saving = host.stdin.isTTY === true;
	const save = (match: Match, view: unknown): void => {
		if (saving) session.store.save(saved, match, view);
	};

	const ring = (): void => {
		if (session.sound) host.stdout.write('\u0007');
	};

	const controller = new Controller(saved.match, {thinker, save});
	if (!(await playMatch(controller, dialogue, {ring, spoken: isSpoken(host)}))) return undefined;

	const {match, view} = controller.snapshot();
	const {game} = match;
	if (personWon(match, view)) ring();
	if (!game.secretive) dialogue.say(...finalBoard(match));
	dialogue.say(
		...summary(match, saving && !session.store.failing ? await quickGrades(match, thinker) : undefined),
	);
	return game.secretive && (await askAgain(dialogue))
		? {match: session.deal(game, nextChoices(match))}
		: undefined;
}

/** Plays in lines of text, and resolves to the exit code. */
export async function runPlain(
	request: Request,
	session: Session,
	host: Host,
	installation: Installation,
): Promise<number> {
	const {stdin, stdout, stderr} = host;
	const dialogue = new Dialogue(stdin, text => stdout.write(text), Boolean(stdin.isTTY && stdout.isTTY));
	const context = {session, host, dialogue, thinker: inlineThinker(recruiter(installation.workerEntry))};
	try {
		let saved = await firstMatch(request, context);
		while (saved) saved = await playOne(saved, context);
		return 0;
	} catch (error) {
		if (!(error instanceof EndOfInput)) throw error;
		print(stderr, [`maxit: ${error.message}`]);
		return 1;
	}
}
