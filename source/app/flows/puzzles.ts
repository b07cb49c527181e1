import type {Game} from '../../games/game.js';
import {games} from '../../games/registry.js';
import {adviceOf} from '../../records/advice.js';
import {
	drillCourse,
	lessonCourse,
	mistakeCourse,
	mistakeStanding,
	puzzleCourse,
	puzzleStanding,
} from '../../training/courses.js';
import type {Course} from '../../training/exercise.js';
import type {TrainingLog} from '../../training/log.js';
import type {Item} from '../screen.js';
import type {Session} from '../session.js';
import {takeCourse} from './exercise.js';
import {ChooserFlow, type Headings} from './list.js';

/** Like games, puzzles that are read from a pipe don't count. */
function progressOf({store, saving}: Session): TrainingLog {
	return saving ? store.progress : {read: () => store.progress.read()};
}

/** A game's puzzles: at one level and from one seed, if those are given. */
export function puzzlesOf(game: Game, session: Session, given: {level?: number; seed?: string} = {}): Course {
	return puzzleCourse(game, {engine: session.engine, progress: progressOf(session), ...given});
}

/** Puzzles that drill one of a game's habits. */
export function drillOf(game: Game, habit: string, session: Session): Course {
	return drillCourse(game, habit, {engine: session.engine, progress: progressOf(session)});
}

/** The positions that the player got wrong in their own games. */
export function ownMistakes(session: Session): Course {
	return mistakeCourse(session.store, progressOf(session), session.engine);
}

/** The game that has a guided game. */
export const taughtGame = games.find(({lesson}) => lesson)!;

/** The guided game. */
export function guidedGame(): Course {
	return {...lessonCourse(taughtGame), single: true};
}

/** The choice of puzzles. */
export class PuzzlesFlow extends ChooserFlow {
	protected headings(): Headings {
		return {
			title: 'Puzzles',
			heading: 'Puzzles',
			blurb: 'They come in rounds of five, and the level follows your results.',
		};
	}

	protected items(): Item[] {
		const {app, session, entries} = this;
		const progress = session.store.progress.read();
		const puzzles = games.map(game => ({
			id: game.id,
			name: game.title,
			game,
			status: puzzleStanding(progress, game),
			note: game.puzzles.task,
			open: () => takeCourse(app, puzzlesOf(game, session)),
		}));
		const mistakes = {
			id: 'mistakes',
			name: 'My mistakes',
			status: entries && mistakeStanding(entries, progress),
			note: 'Practise the positions that you got wrong in your own games.',
			open: () => takeCourse(app, ownMistakes(session)),
		};
		return [...puzzles, mistakes, ...games.flatMap(game => this.#drill(game))];
	}

	/** The drill for the habit that Stats advises in a game, if it advises one. */
	#drill(game: Game): Item[] {
		const advice = adviceOf(this.entries ?? [], game);
		if (!advice) return [];
		const {title, method} = game.coach.habits!.list.find(({name}) => name === advice.habit)!;
		const open = (): void => takeCourse(this.app, drillOf(game, advice.habit, this.session));
		return [{id: `drill ${game.id}`, name: `${game.title} drill`, status: title, note: method, open}];
	}
}
