import {person} from '../games/seats.js';
import type {Game} from '../games/game.js';
import {settle, type Choices} from '../games/options.js';
import {Refusal} from '../common/refusal.js';
import {games} from '../games/registry.js';
import {lessonCourse, mistakeCourse, puzzleCourse} from '../training/courses.js';
import {dailyMatch, parseDate, today} from '../training/daily.js';
import type {Course} from '../training/exercise.js';
import {fromPosition, type Match} from '../match/match.js';
import {checkedSeed} from '../app/dealer.js';
import {levelOption} from './flags.js';
import type {Request} from './request.js';
import type {Session} from './session.js';

/** What a command line opens, in either front end. */
export type Opening =
	| {readonly kind: 'menu'}
	| {readonly kind: 'game'; readonly game: Game; readonly choices: Choices}
	| {readonly kind: 'play' | 'review'; readonly match: Match}
	| {readonly kind: 'course'; readonly course: Course; readonly only?: boolean};

/** The level of puzzle that a command line asks for, if any. */
export function levelOf(choices: Choices): number | undefined {
	const {level} = settle([levelOption], choices);
	return level === undefined ? level : Number(level);
}

async function toAnalyse(request: Request, {engine, show}: Session): Promise<Match> {
	const {dealt, inFile, setUp} = await import('./solve/sources.js');
	const {which, choices, flags, game} = request;
	const wanted = {game, engine, notify: show, choices};
	const [source, second] = which === undefined ? [await dealt(wanted)] : await inFile(wanted, which);
	if (second) throw new Refusal(`${second.name!}: this is a second position; analyse takes one.`);
	const {game: found, view} = setUp(source!, flags);
	// By way of its position, a deal loses its secret: the answers are then the player's to give.
	return fromPosition(found, found.position.parse(found.position.format(view)), person);
}

/** Finds what a request opens. Rejects with a `Refusal`, before the screen is taken over. */
export async function openingOf(request: Request, session: Session): Promise<Opening> {
	const {command, game, choices, which} = request;
	const {store, engine} = session;
	// Like games, puzzles that are read from a pipe don't count.
	const progress = session.saving
		? store.progress
		: {read: () => store.progress.read(), update: () => undefined};
	switch (command) {
		case 'game':
			return {kind: 'game', game, choices};
		case 'continue':
			return {kind: 'play', match: session.toContinue(which)};
		case 'review':
			return {kind: 'review', match: session.toReview(which)};
		case 'analyse':
			return {kind: 'review', match: await toAnalyse(request, session)};
		case 'daily':
			if (!game.daily) throw new Refusal(`${game.title} has no daily.`);
			if (choices.seed !== undefined) throw new Refusal('The date fixes the daily; use --date, not --seed.');
			return {
				kind: 'play',
				match: await dailyMatch(game, parseDate(choices.date ?? today()), store, session.deal),
			};
		case 'puzzle':
			return {
				kind: 'course',
				course: puzzleCourse(game, {
					engine,
					progress,
					level: levelOf(choices),
					seed: checkedSeed(choices.seed),
				}),
			};
		case 'mistakes':
			return {kind: 'course', course: mistakeCourse(store, progress)};
		case 'learn':
			return {kind: 'course', course: lessonCourse(games[0]!), only: true};
		default:
			return {kind: 'menu'};
	}
}
