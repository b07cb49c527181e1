import {games} from '../games/registry.js';
import {Controller, type Surroundings} from '../match/controller.js';
import {nextChoices, type Match} from '../match/match.js';
import {personWon} from '../match/result.js';
import {Review} from '../match/review.js';
import {Dialogue, EndOfInput} from '../plain/dialogue.js';
import {playMatch} from '../plain/play.js';
import {askAgain, askChoices, askGame} from '../plain/questions.js';
import {askRetry, reviewLines} from '../plain/review.js';
import {finalBoard, summary} from '../plain/summary.js';
import {isSpoken, print, type Host} from './host.js';
import type {Request} from './request.js';
import {reviewWhole} from './review.js';
import type {Session} from './session.js';

type Context = {session: Session; host: Host; dialogue: Dialogue};

// About the longest that the last lines can wait without it being felt as a pause.
const gradingMs = 200;

async function firstMatch(request: Request, {session, host, dialogue}: Context): Promise<Match | undefined> {
	if (request.command === 'continue') return session.toContinue();
	if (request.command === 'review') {
		const match = session.toReview(request.which);
		dialogue.say(...reviewLines(await reviewWhole(match, request.choices, session, host)));
		return host.stdin.isTTY && host.stdout.isTTY ? askRetry(match, dialogue) : undefined;
	}

	const game =
		request.command === 'game' ? request.game : host.stdin.isTTY ? await askGame(dialogue, games) : games[0];
	const choices = game && (await askChoices(dialogue, game, request.choices));
	return choices && session.deal(game, choices);
}

/** Plays a match, and resolves to the next one if the player wants another. */
async function playOne(first: Match, {session, host, dialogue}: Context): Promise<Match | undefined> {
	const {engine, store, saving} = session;
	const save: Surroundings['save'] = (match, result) => saving && store.save(match, result);
	const ring = (): void => {
		if (session.sound) host.stdout.write('\u0007');
	};

	const controller = new Controller(first, {engine, save});
	if (!(await playMatch(controller, dialogue, {ring, spoken: isSpoken(host)}))) return undefined;

	const {match, root, node, result} = controller.snapshot();
	const {game} = match;
	if (personWon(match, result)) ring();
	const review = new Review(match, engine, root);
	const saved = saving && !store.failing;
	if (saved) await review.skim(undefined, gradingMs);
	const ending = {match, node, grades: review.grades()};
	dialogue.say(...(game.capabilities.narratesBoard ? [] : finalBoard(ending)), ...summary(ending, saved));
	return game.capabilities.asksAgain && (await askAgain(dialogue))
		? session.deal(game, nextChoices(match))
		: undefined;
}

/** Plays in lines of text, and resolves to the exit code. */
export async function runPlain(request: Request, session: Session, host: Host): Promise<number> {
	const {stdin, stdout, stderr} = host;
	const dialogue = new Dialogue(stdin, text => stdout.write(text), Boolean(stdin.isTTY && stdout.isTTY));
	const context = {session, host, dialogue};
	try {
		let match = await firstMatch(request, context);
		while (match) match = await playOne(match, context);
		return 0;
	} catch (error) {
		if (!(error instanceof EndOfInput)) throw error;
		print(stderr, [`maxit: ${error.message}`]);
		return 1;
	}
}
