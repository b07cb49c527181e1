import type {Game} from '../games/game.js';
import {firstChoices} from '../games/options.js';
import {findGame, games} from '../games/registry.js';
import {listed} from '../common/words.js';
import {openMistakes, puzzleStanding} from '../training/courses.js';
import {dailyStanding, today} from '../training/daily.js';
import type {Dialogue} from '../plain/dialogue.js';
import {browseHistory} from '../plain/history.js';
import {advise, askSettings, insist} from '../plain/questions.js';
import {findCommand} from './flags.js';
import type {Host} from './host.js';
import {openingOf, type Opening} from './opening.js';
import {printStats} from './records.js';
import type {Request} from './request.js';
import {reviewable, type Session} from './session.js';

const menuWords = [
	'continue',
	'daily',
	'puzzle',
	'mistakes',
	'learn',
	'review',
	'analyse',
	'history',
	'stats',
] as const;

/** Lists some games with a note on each, and asks for one by number or name, or for one of some other words. */
async function askGame<Word extends string>(
	dialogue: Dialogue,
	offered: readonly Game[],
	noteOn: (game: Game) => string,
	words: readonly Word[],
): Promise<Game | Word> {
	const lines = offered.map((game, index) =>
		[`${index + 1}. ${game.title}`, noteOn(game)].filter(Boolean).join(': '),
	);
	const others = listed([...words, 'quit']);
	dialogue.say(...lines, `Or type ${others}.`);
	return insist(
		dialogue,
		'Which game? ',
		line =>
			offered.find((game, index) => game === findGame(line) || line === String(index + 1)) ??
			words.find(word => word === (findCommand(line.toLowerCase()) ?? line.toLowerCase())) ??
			advise(`Type a number from 1 to ${offered.length}, or ${others}.`),
	);
}

/** A word of the menu does what the command of that name does. */
type Wish = Pick<Request, 'command'> & {readonly game?: Game};

type Visit = {readonly session: Session; readonly dialogue: Dialogue; readonly host: Host};

const menu: Opening = {kind: 'menu'};

async function newGame(game: Game, {session, dialogue}: Visit): Promise<Opening> {
	const {preferences} = session.store;
	const choices = await askSettings(dialogue, game, firstChoices(game.options, preferences.recall(game.id)));
	const match = await session.deal(game, choices);
	preferences.remember(game.id, choices);
	return {kind: 'play', match};
}

async function puzzle({session, dialogue}: Visit): Promise<Opening | Wish> {
	const progress = session.store.progress.read();
	dialogue.say(
		`Mistakes of your own to put right: ${openMistakes(await session.store.entries(), progress).length}.`,
	);
	const game = await askGame(dialogue, games, one => puzzleStanding(progress, one), ['mistakes', 'back']);
	if (game === 'back') return menu;
	return game === 'mistakes' ? {command: game} : {command: 'puzzle', game};
}

async function daily({session, dialogue}: Visit): Promise<Opening | Wish> {
	const entries = await session.store.entries();
	const offered = games.filter(game => game.daily);
	const game = await askGame(dialogue, offered, one => dailyStanding(entries, one, today()), ['back']);
	return game === 'back' ? menu : {command: 'daily', game};
}

async function analyse({dialogue}: Visit): Promise<Opening | Wish> {
	const noteOn = (game: Game): string => (game.legalMoves ? 'a new board' : 'advice on a physical set');
	const game = await askGame(dialogue, games, noteOn, ['back']);
	return game === 'back' ? menu : {command: 'analyse', game};
}

async function history({session: {store}, dialogue}: Visit): Promise<Opening> {
	const entry = await browseHistory(dialogue, store);
	const match = entry && store.open(entry);
	if (!match) return menu;
	return entry.result ? {kind: 'review', match: reviewable(match)} : {kind: 'play', match};
}

async function pick(visit: Visit): Promise<Opening | Wish> {
	const picked = await askGame(visit.dialogue, games, () => '', menuWords);
	if (typeof picked === 'object') return newGame(picked, visit);
	if (picked === 'puzzle' || picked === 'daily' || picked === 'analyse' || picked === 'history')
		return {puzzle, daily, analyse, history}[picked](visit);
	if (picked !== 'stats') return {command: picked};
	await printStats(visit.session, visit.host, false);
	return menu;
}

/** Plain mode's menu. Resolves to what the player opens from it, which may be the menu again. */
export async function pickFromMenu(visit: Visit): Promise<Opening> {
	const {session, dialogue} = visit;
	const {store} = session;
	if (store.isEmpty() && !store.progress.read().offered) {
		dialogue.say(`New to ${games[0]!.title}? Type learn for a guided game of one minute.`);
		store.progress.update(old => ({...old, offered: true}));
	}

	const picked = await pick(visit);
	return 'kind' in picked
		? picked
		: openingOf({game: games[0]!, choices: {}, flags: new Map(), ...picked}, session);
}
