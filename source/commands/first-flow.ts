import type {App} from '../app/app.js';
import {checkedSeed} from '../app/dealer.js';
import type {Flow} from '../app/flow.js';
import {positionFlow} from '../app/flows/analyses.js';
import {dailyFlow} from '../app/flows/daily.js';
import {ExerciseFlow} from '../app/flows/exercise.js';
import {interruptedGame} from '../app/flows/friends/links.js';
import {hostAgainFlow, hostFlow, joinFlow} from '../app/flows/friends/lobby.js';
import {codeFlow, pasteFlow} from '../app/flows/friends/open.js';
import {MenuFlow} from '../app/flows/menu.js';
import {PlayFlow} from '../app/flows/play.js';
import {guidedGame, ownMistakes, puzzlesOf} from '../app/flows/puzzles.js';
import {SetupFlow} from '../app/flows/setup.js';
import {nthSaved, resumeFlow, savedReviewFlow} from '../app/saved.js';
import {refuse} from '../common/refusal.js';
import {friendOptions} from '../friends/new-game.js';
import type {Game} from '../games/game.js';
import {openQuestions, settle} from '../games/options.js';
import {parseDate, today} from '../training/daily.js';
import type {Course} from '../training/exercise.js';
import {levelOf, type Request} from './request.js';
import {matchToReview} from './review.js';
import type {Run} from './run.js';

/** The position that `maxit analyse` names. */
async function positionOf(
	{which, choices, flags, game}: Request,
	{engine, notify}: Run,
): Promise<{game: Game; view: unknown}> {
	const {dealt, inFile, setUp} = await import('./solve/sources.js');
	const wanted = {game, engine, notify, choices};
	const [source, second] = which === undefined ? [await dealt(wanted)] : await inFile(wanted, which);
	if (second) refuse(`${second.name!}: this is a second position; analyse takes one.`);
	return setUp(source!, flags);
}

async function gameFlow({game, choices}: Request, app: App): Promise<Flow> {
	if (openQuestions(game.options, choices).length === 0)
		return new PlayFlow(app, await app.session.deal(game, choices), {direct: true});
	const given = game.options.filter(({name}) => choices[name] !== undefined);
	return new SetupFlow(app, game, {...settle(given, choices), seed: choices.seed});
}

/** The same command again, or `maxit host` alone, carries on a game that was interrupted. */
async function hostingFlow({game, named, choices: flags}: Request, app: App): Promise<Flow> {
	const given = friendOptions(game).filter(({name}) => flags[name] !== undefined);
	const choices = {...settle(given, flags), ...(flags.seed === undefined ? {} : {seed: flags.seed})};
	const isBare = named === undefined && Object.keys(choices).length === 0;
	const earlier =
		flags.new === 'yes' ? undefined : interruptedGame(app.session, isBare ? undefined : {game, choices});
	return earlier ? hostAgainFlow(app, earlier, {direct: true}) : hostFlow(app, game, choices, {direct: true});
}

async function courseFlow(course: Course, app: App): Promise<Flow> {
	return new ExerciseFlow(app, course, await course.next());
}

/** The flow that a command line opens, in either front end. Rejects with a `Refusal`. */
export async function firstFlow(request: Request, app: App, run: Run): Promise<Flow> {
	const {command, game, choices, which} = request;
	const {session} = app;
	// Whoever studies a game on the full screen is there to stay.
	const analysisOptions = {direct: !session.fullScreen};
	switch (command) {
		case 'game':
			return gameFlow(request, app);
		case 'continue':
			return resumeFlow(app, nthSaved(session.store, 'unfinished', which), {direct: true});
		case 'open':
			return which ? codeFlow(app, which, {direct: true}) : pasteFlow(app, {direct: true});
		case 'host':
			return hostingFlow(request, app);
		case 'join':
			return which ? joinFlow(app, which, {direct: true}) : pasteFlow(app, {direct: true});
		case 'review':
			return savedReviewFlow(app, matchToReview(request, session.store), analysisOptions);
		case 'analyse': {
			const position = await positionOf(request, run);
			return positionFlow(app, position.game, position.view, analysisOptions);
		}

		case 'daily':
			if (!game.daily) refuse(`${game.title} has no daily.`);
			if (choices.seed !== undefined) refuse('The date fixes the daily; use --date, not --seed.');
			return dailyFlow(app, game, parseDate(choices.date ?? today()), {direct: true});
		case 'puzzle':
			return courseFlow(
				puzzlesOf(game, session, {level: levelOf(choices), seed: checkedSeed(choices.seed)}),
				app,
			);
		case 'mistakes':
			return courseFlow(ownMistakes(session), app);
		case 'learn':
			return courseFlow(guidedGame(), app);
		default:
			// A script on a pipe has no use for a menu.
			return session.saving ? new MenuFlow(app) : gameFlow(request, app);
	}
}
