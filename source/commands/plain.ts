import {wholeNumber} from '../games/options.js';
import {asRefusal} from '../common/refusal.js';
import {games} from '../games/registry.js';
import {listed} from '../common/words.js';
import {Conclusion} from '../app/conclusion.js';
import {Controller, type MatchSnapshot} from '../match/controller.js';
import {shareLines} from '../training/daily.js';
import {ratedCaption, type DealtMatch, type Match} from '../match/match.js';
import {isRated} from '../records/rating.js';
import {personWon} from '../match/result.js';
import {Review} from '../analysis/review.js';
import {sequelOf} from '../match/sequel.js';
import {analyse} from '../plain/analysis.js';
import {takeCourse} from '../plain/course.js';
import {Dialogue, EndOfInput, Quit} from '../plain/dialogue.js';
import {adviseOnSet} from '../plain/physical-set.js';
import {playMatch} from '../plain/play.js';
import {advise, askChoices, askYesOrNo, insist} from '../plain/questions.js';
import {sayReview} from '../plain/review.js';
import {commandLines, meaningLines, resultLines} from '../plain/summary.js';
import {Voice} from '../plain/voice.js';
import {isSpoken, print, type Host} from './host.js';
import {openingOf, type Opening} from './opening.js';
import {pickFromMenu} from './plain-menu.js';
import type {Request} from './request.js';
import {reviewWhole} from './review.js';
import type {Session} from './session.js';

type Dealt = MatchSnapshot & {match: DealtMatch};

type Context = {
	session: Session;
	host: Host;
	dialogue: Dialogue;
	request: Request;
	ring: () => void;
	fromMenu: boolean;
};

// About the longest that the last lines can wait without it being felt as a pause.
const gradingMs = 200;

/** Reviews a match or analyses a position, and resolves to a match to retry if the player wants one. */
async function review(match: Match, {session, host, dialogue, request}: Context): Promise<Match | undefined> {
	if (match.moves.length === 0) {
		const position = new Review(match, session.engine);
		if (match.game.legalMoves) return analyse(position, dialogue);
		await adviseOnSet(position, dialogue);
		return undefined;
	}

	const whole = await reviewWhole(match, request.choices, session, host);
	sayReview(whole, dialogue);
	if (!host.stdin.isTTY || !host.stdout.isTTY) return undefined;
	const {length} = match.moves;
	const number = await insist(dialogue, 'Press Enter to leave, or look closer at move: ', line =>
		line === '' ? 0 : (wholeNumber(line, 1, length) ?? advise(`Type a number from 1 to ${length}.`)),
	);
	whole.show(number - 1);
	return number === 0 ? undefined : analyse(whole, dialogue);
}

/** Plays a match to its end, says how it went, and resolves to it as it then stands. */
async function playOne(start: Match, {session, dialogue, ring}: Context): Promise<Dealt> {
	const first = start as DealtMatch;
	const {engine, store, saving} = session;
	const controller = new Controller(first, {
		engine,
		save: (match, result) => saving && store.save(match, result),
		counts: saving,
		bot: session.botFor(first),
	});
	// Elsewhere the player chose the opponent, and nothing is at stake.
	if (
		first.matched ??
		first.daily ??
		(saving && start.kind === 'dealt' && isRated(first, first.deal.choices))
	)
		dialogue.say(ratedCaption(saving ? first : {...first, assisted: true}));
	await playMatch(controller, dialogue, {ring});

	const last = controller.snapshot() as Dealt;
	const saved = saving && !store.failing && first.kind === 'dealt';
	const conclusion = new Conclusion(last, engine, saved ? store : undefined);
	if (personWon(last.match, last.result)) ring();
	const voice = new Voice(dialogue, first);
	voice.say(last.node.view, resultLines(conclusion.snapshot(), !first.game.hidesSecret && !dialogue.spoken));
	if (saving || first.daily)
		await conclusion.settle().then(async () => conclusion.grade(undefined, gradingMs));
	const ending = conclusion.snapshot();
	if (saving) voice.say(last.node.view, meaningLines(ending));
	dialogue.say(...commandLines(ending.match, saved));
	if (ending.match.daily)
		dialogue.say('', ...shareLines(ending.match, ending.streak ?? 0, !dialogue.spoken), '');
	return {...last, match: ending.match};
}

/** Asks what is to follow a match, and resolves to the next one if there is one. */
async function askSequel({match, result}: Dealt, context: Context): Promise<Match | undefined> {
	const {dialogue, session, fromMenu} = context;
	const others = [
		...(!match.game.hidesSecret ? (['rematch'] as const) : []),
		'swap' as const,
		...(match.moves.length > 0 ? (['review'] as const) : []),
	];
	if (fromMenu) dialogue.say(`You can also type ${listed(others)}.`);
	for (;;) {
		const answer = await askYesOrNo(dialogue, 'Play again?', others);
		if (answer === false) return undefined;
		if (answer !== 'review') return sequelOf(match, result, answer === true ? 'again' : answer, session.deal);
		const retried = await review(match, context);
		if (retried) return retried;
	}
}

async function firstMatch(opening: Opening, context: Context): Promise<Match | undefined> {
	const {session, dialogue, ring} = context;
	if (opening.kind === 'menu') return undefined;
	if (opening.kind === 'course') {
		const play = async (match: Match): Promise<unknown> => playOne(match, context);
		await takeCourse(opening, {dialogue, engine: session.engine, ring, play});
		return undefined;
	}

	if (opening.kind === 'game')
		return session.deal(opening.game, await askChoices(dialogue, opening.game, opening.choices));
	return opening.kind === 'review' ? review(opening.match, context) : opening.match;
}

async function open(opening: Opening, context: Context): Promise<void> {
	for (let match = await firstMatch(opening, context); match;) {
		const last = await playOne(match, context);
		const asks = context.fromMenu || (match.game.hidesSecret && !last.match.daily);
		match = asks && match.kind === 'dealt' ? await askSequel(last, context) : undefined;
	}
}

async function run(context: Context): Promise<void> {
	const {request, session, dialogue, fromMenu} = context;
	while (fromMenu) {
		try {
			await open(await pickFromMenu(context), context);
		} catch (error) {
			dialogue.say(asRefusal(error).message);
		}
	}

	const opening = await openingOf(request, session);
	await open(
		opening.kind === 'menu' ? {kind: 'game', game: games[0]!, choices: request.choices} : opening,
		context,
	);
}

/** Plays in lines of text, and resolves to the exit code. */
export async function runPlain(request: Request, session: Session, host: Host): Promise<number> {
	const {stdin, stdout, stderr} = host;
	const dialogue = new Dialogue(stdin, text => stdout.write(text), {
		echoed: Boolean(stdin.isTTY && stdout.isTTY),
		spoken: isSpoken(host),
	});
	const ring = (): void => {
		if (session.sound) stdout.write('\u0007');
	};

	try {
		await run({
			session,
			host,
			dialogue,
			request,
			ring,
			fromMenu: request.command === 'menu' && stdin.isTTY === true,
		});
	} catch (error) {
		if (error instanceof EndOfInput) {
			print(stderr, [`maxit: ${error.message}`]);
			return 1;
		}

		if (!(error instanceof Quit)) throw error;
	}

	return 0;
}
