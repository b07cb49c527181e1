import {message} from '../common/message.js';
import type {Puzzle} from '../games/computer.js';
import type {Game} from '../games/game.js';
import {newSeed, seeded} from '../common/random.js';
import {Refusal} from '../common/refusal.js';
import type {EngineClient} from '../match/engine-client.js';
import type {Course, Exercise} from './exercise.js';
import {isMended, mistakeKey, puzzleRecordOf, type TrainingLog, type TrainingRecord} from './log.js';
import {fromPosition, replay} from '../match/match.js';
import {twoPeople} from '../match/players.js';
import type {Saves, Summary} from '../records/summary.js';

/** A move of a saved game that is there to be put right. */
export type Mistake<One extends Summary = Summary> = {readonly entry: One; readonly index: number};

/** What a course of puzzles works with. */
export type PuzzleOptions = {
	readonly engine: EngineClient;
	readonly progress: TrainingLog;
	/** Without one, the level follows the player's results. */
	readonly level?: number;
	/** That of the first puzzle. */
	readonly seed?: string;
};

/** A player's standing at a game's puzzles, in a few words. */
export function puzzleStanding(training: TrainingRecord, game: Game): string {
	const {level, solved, tried} = puzzleRecordOf(training, game);
	const parts = [
		game.puzzles.levels > 1 && `Level ${level}`,
		tried > 0 && `${solved} of ${tried} at the first try`,
	];
	return parts.filter(Boolean).join(' · ');
}

/** The seeds of a run of puzzles: each fixes the next. */
export function* puzzleSeeds(first = newSeed()): Generator<string, never> {
	for (let seed = first; ; seed = newSeed(seeded(seed, 'next'))) yield seed;
}

function puzzleCaption({title, puzzles}: Game, level: number): string {
	return puzzles.levels > 1 ? `${title} · Level ${level} of ${puzzles.levels}` : title;
}

/** A game's puzzles, one after another. */
export function puzzleCourse(game: Game, options: PuzzleOptions): Course {
	const {engine, progress} = options;
	const seeds = puzzleSeeds(options.seed);
	let nextSeed = seeds.next().value;
	let prepared: {level: number; puzzle: Promise<Puzzle | undefined>} | undefined;

	/** The next puzzle. It is made again only if the player's level has changed meanwhile. */
	function prepare(): Promise<Puzzle | undefined> {
		const level = options.level ?? puzzleRecordOf(progress.read(), game).level;
		if (prepared?.level !== level)
			prepared = {level, puzzle: engine(game, {kind: 'puzzle', level, seed: nextSeed}, {})};
		return prepared.puzzle;
	}

	return {
		title: 'Puzzle',
		prepare: () => void prepare(),
		async next() {
			const seed = nextSeed;
			const {view, solution, level} = (await prepare())!;
			nextSeed = seeds.next().value;
			prepared = undefined;
			const levelChosen = options.level !== undefined;
			return {
				match: fromPosition(game, game.puzzles.stateOf?.(view, solution) ?? view),
				goal: 'win',
				caption: puzzleCaption(game, level),
				notes: {'': {text: game.puzzles.task}},
				praise: 'Solved!',
				record: clean => progress.add?.({kind: 'puzzle', game: game.id, seed, level, levelChosen, clean}),
			};
		},
	};
}

/** Whether a game's mistakes are the player's to put right. */
function hasOwnMistakes({game, choices, deleted, practice}: Summary): boolean {
	// A retry repeats the moves of the game that it came from, and so their mistakes.
	if (deleted || practice) return false;
	return !twoPeople({kind: 'dealt', game, deal: {choices}});
}

/** The mistakes in a player's games that they have yet to put right, the latest game first. */
export function openMistakes<One extends Summary>(
	entries: readonly One[],
	training: TrainingRecord,
): Array<Mistake<One>> {
	return entries
		.filter(hasOwnMistakes)
		.flatMap(entry => (entry.mistakes ?? []).map(index => ({entry, index})))
		.filter(({entry, index}) => !isMended(training, entry, index));
}

/** The positions that a player got wrong in their own games. One comes back until it is put right at the first try. */
export function mistakeCourse<One extends Summary>(saves: Saves<One>, progress: TrainingLog): Course {
	const served = new Set<string>();
	return {
		title: 'My mistakes',
		async next() {
			const open = openMistakes(await saves.entries(), progress.read());
			const waiting = open.filter(({entry, index}) => !served.has(mistakeKey(entry.id, index)));
			for (const [passedOver, {entry, index}] of waiting.entries()) {
				served.add(mistakeKey(entry.id, index));
				const match = saves.open(entry);
				const played = match?.moves[index];
				if (!match || played === undefined) continue;
				const {game} = match;
				const {state} = replay({...match, moves: match.moves.slice(0, index)});
				return {
					match: fromPosition(game, state),
					goal: 'improve',
					caption: `${game.title} · ${waiting.length - passedOver} to go`,
					notes: {'': {text: message`You played ${game.wording.move(played)} here. Find a better move.`}},
					praise: 'That is better!',
					record(clean) {
						if (clean) progress.add?.({kind: 'mended', match: entry.id, index});
					},
				};
			}

			throw new Refusal(
				served.size > 0
					? 'That was the last of your mistakes.'
					: 'No mistakes are waiting. They come from the games that you finish.',
			);
		},
	};
}

/** A game's guided game. */
export function lessonCourse(game: Game): Course {
	const {setup, notes, praise} = game.lesson!;
	let served = false;
	return {
		title: 'Learn',
		async next(): Promise<Exercise> {
			if (served) throw new Refusal(`That is all there is to it. Choose ${game.title} to play.`);
			served = true;
			const match = fromPosition(game, game.start(setup));
			return Promise.resolve({match, goal: 'win', caption: `${game.title} in a minute`, notes, praise});
		},
	};
}
