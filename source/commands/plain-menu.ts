import type {Game} from '../games/game.js';
import {firstChoices} from '../games/options.js';
import {findGame, games} from '../games/registry.js';
import {listed} from '../games/words.js';
import {lessonCourse, mistakeCourse, openMistakes, puzzleCourse, puzzleStanding} from '../match/courses.js';
import {dailyMatch, dailyStanding, today} from '../match/daily.js';
import type {Dialogue} from '../plain/dialogue.js';
import {browseHistory} from '../plain/history.js';
import {advise, askSettings, insist} from '../plain/questions.js';
import type {Host} from './host.js';
import type {Opening} from './opening.js';
import {printStats} from './records.js';
import {reviewable, type Session} from './session.js';

const menuWords = ['continue', 'puzzles', 'daily', 'history', 'stats', 'learn'] as const;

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
	dialogue.say(...lines, `Or type ${listed([...words, 'quit'])}.`);
	return insist(
		dialogue,
		'Which game? ',
		line =>
			offered.find((game, index) => game === findGame(line) || line === String(index + 1)) ??
			words.find(word => word === line.toLowerCase()) ??
			advise(`Type a number from 1 to ${offered.length}, or quit. See also: maxit --help`),
	);
}

/** Plain mode's menu. Resolves to what the player opens from it, which may be the menu again. */
export async function pickFromMenu(session: Session, dialogue: Dialogue, host: Host): Promise<Opening> {
	const {store, deal, engine} = session;
	const {progress, preferences} = store;
	if (store.isEmpty() && !progress.read().offered) {
		dialogue.say(`New to ${games[0]!.title}? Type learn for a guided game of one minute.`);
		progress.update(old => ({...old, offered: true}));
	}

	const picked = await askGame(dialogue, games, () => '', menuWords);
	if (typeof picked === 'object') {
		const choices = await askSettings(
			dialogue,
			picked,
			firstChoices(picked.options, preferences.recall(picked.id)),
		);
		const match = await deal(picked, choices);
		preferences.remember(picked.id, choices);
		return {kind: 'play', match};
	}

	if (picked === 'continue') return {kind: 'play', match: session.toContinue()};
	if (picked === 'learn') return {kind: 'course', course: lessonCourse(games[0]!)};
	if (picked === 'stats') await printStats(session, host, false);
	const entries = picked === 'puzzles' || picked === 'daily' ? await store.entries() : [];
	if (picked === 'puzzles') {
		dialogue.say(`Mistakes of your own to put right: ${openMistakes(entries, progress.read()).length}.`);
		const game = await askGame(dialogue, games, one => puzzleStanding(progress.read(), one), ['mistakes']);
		return {
			kind: 'course',
			course: game === 'mistakes' ? mistakeCourse(store, progress) : puzzleCourse(game, {engine, progress}),
		};
	}

	if (picked === 'daily') {
		const game = await askGame<never>(
			dialogue,
			games.filter(({daily}) => daily),
			one => dailyStanding(entries, one, today()),
			[],
		);
		return {kind: 'play', match: await dailyMatch(game, today(), store, deal)};
	}

	const entry = picked === 'history' ? await browseHistory(dialogue, store) : undefined;
	const match = entry && store.open(entry);
	if (!match) return {kind: 'menu'};
	return entry.result ? {kind: 'review', match: reviewable(match)} : {kind: 'play', match};
}
