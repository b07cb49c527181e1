import type {Game} from '../games/game.js';
import {firstChoices} from '../games/options.js';
import {Refusal} from '../games/refusal.js';
import {findGame, games} from '../games/registry.js';
import {listed} from '../games/words.js';
import {Conclusion} from '../match/conclusion.js';
import {Controller, type MatchSnapshot, type Surroundings} from '../match/controller.js';
import type {Match} from '../match/match.js';
import {personWon} from '../match/result.js';
import {sequelOf} from '../match/sequel.js';
import {Dialogue, EndOfInput} from '../plain/dialogue.js';
import {browseHistory} from '../plain/history.js';
import {playMatch} from '../plain/play.js';
import {advise, askChoices, askSettings, askYesOrNo, insist, Quit} from '../plain/questions.js';
import {askRetry, reviewLines} from '../plain/review.js';
import {partingLines, resultLines} from '../plain/summary.js';
import {isSpoken, print, type Host} from './host.js';
import {printStats} from './records.js';
import type {Request} from './request.js';
import {reviewWhole} from './review.js';
import {reviewable, type Session} from './session.js';

type Context = {session: Session; host: Host; dialogue: Dialogue; request: Request};

// About the longest that the last lines can wait without it being felt as a pause.
const gradingMs = 200;
const menuWords = ['continue', 'history', 'stats'] as const;

/** Prints a review, and resolves to a match to retry if the player wants one. */
async function review(match: Match, {session, host, dialogue, request}: Context): Promise<Match | undefined> {
	dialogue.say(...reviewLines(await reviewWhole(match, request.choices, session, host)));
	return host.stdin.isTTY && host.stdout.isTTY ? askRetry(match, dialogue) : undefined;
}

/** Plays a match to its end, says how it went, and resolves to it as it then stands. */
async function playOne(first: Match, {session, host, dialogue}: Context): Promise<MatchSnapshot> {
	const {engine, store, saving} = session;
	const save: Surroundings['save'] = (match, result) => saving && store.save(match, result);
	const ring = (): void => {
		if (session.sound) host.stdout.write('\u0007');
	};

	const controller = new Controller(first, {engine, save, counts: saving});
	if (!(await playMatch(controller, dialogue, {ring, spoken: isSpoken(host), counts: saving})))
		throw new Quit();

	const last = controller.snapshot();
	const saved = saving && !store.failing;
	const conclusion = new Conclusion(last, engine, saved ? store : undefined);
	if (personWon(last.match, last.result)) ring();
	dialogue.say(...resultLines(conclusion.snapshot(), !first.game.capabilities.narratesBoard));
	if (saving) await conclusion.settle().then(async () => conclusion.grade(undefined, gradingMs));
	dialogue.say(...partingLines(conclusion.snapshot(), {atTerminal: saving, saved}));
	return {...last, match: conclusion.snapshot().match};
}

/** Asks what is to follow a match, and resolves to the next one if there is one. */
async function askSequel({match, result}: MatchSnapshot, context: Context): Promise<Match | undefined> {
	const {dialogue, session, request} = context;
	const others = [
		...(match.game.capabilities.offersRematch ? (['rematch'] as const) : []),
		'swap' as const,
		...(match.moves.length > 0 ? (['review'] as const) : []),
	];
	if (request.command === 'menu') dialogue.say(`You can also type ${listed(others)}.`);
	for (;;) {
		const answer = await askYesOrNo(dialogue, 'Play again?', others);
		if (answer === false) return undefined;
		if (answer !== 'review') return sequelOf(match, result, answer === true ? 'again' : answer, session.deal);
		const retried = await review(match, context);
		if (retried) return retried;
	}
}

async function playOn(first: Match | undefined, context: Context, fromMenu: boolean): Promise<void> {
	for (let match = first; match;) {
		const last = await playOne(match, context);
		match = fromMenu || match.game.capabilities.asksAgain ? await askSequel(last, context) : undefined;
	}
}

async function setUp(game: Game, {session: {store, deal}, dialogue}: Context): Promise<Match> {
	const choices = await askSettings(
		dialogue,
		game,
		firstChoices(game.options, store.preferences.recall(game.id)),
	);
	const match = await deal(game, choices);
	store.preferences.remember(game.id, choices);
	return match;
}

/** Does what is picked from the menu, and resolves to the match to play, if any. */
async function pickFromMenu(context: Context): Promise<Match | undefined> {
	const {session, host, dialogue} = context;
	dialogue.say(
		...games.map(({title}, index) => `${index + 1}. ${title}`),
		`Or type ${listed([...menuWords, 'quit'])}.`,
	);
	const picked = await insist(
		dialogue,
		'Which game? ',
		line =>
			games[Number(line) - 1] ??
			findGame(line) ??
			menuWords.find(word => word === line.toLowerCase()) ??
			advise(`Type a number from 1 to ${games.length}, or quit. See also: maxit --help`),
	);
	if (typeof picked === 'object') return setUp(picked, context);
	if (picked === 'continue') return session.toContinue();
	if (picked === 'stats') return void (await printStats(session, host, false));
	const entry = await browseHistory(dialogue, session.store);
	const match = entry && session.store.open(entry);
	return match && entry.result ? review(reviewable(match), context) : match;
}

async function run(context: Context): Promise<void> {
	const {request, session, host, dialogue} = context;
	while (request.command === 'menu' && host.stdin.isTTY) {
		try {
			await playOn(await pickFromMenu(context), context, true);
		} catch (error) {
			if (!(error instanceof Refusal)) throw error;
			dialogue.say(error.message);
		}
	}

	if (request.command === 'continue') return playOn(session.toContinue(request.which), context, false);
	if (request.command === 'review')
		return playOn(await review(session.toReview(request.which), context), context, false);
	const game = request.command === 'game' ? request.game : games[0]!;
	return playOn(await session.deal(game, await askChoices(dialogue, game, request.choices)), context, false);
}

/** Plays in lines of text, and resolves to the exit code. */
export async function runPlain(request: Request, session: Session, host: Host): Promise<number> {
	const {stdin, stdout, stderr} = host;
	const dialogue = new Dialogue(stdin, text => stdout.write(text), Boolean(stdin.isTTY && stdout.isTTY));
	try {
		await run({session, host, dialogue, request});
	} catch (error) {
		if (error instanceof EndOfInput) {
			print(stderr, [`maxit: ${error.message}`]);
			return 1;
		}

		if (!(error instanceof Quit)) throw error;
	}

	return 0;
}
