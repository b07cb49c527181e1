import {message, type Message} from '../common/message.js';
import {Refusal} from '../common/refusal.js';
import {grouped} from '../common/words.js';
import type {Puzzle} from '../games/computer.js';
import type {Game} from '../games/game.js';
import type {EngineClient} from '../match/engine-client.js';
import {fromPosition, isGraded, replay} from '../match/match.js';
import {gradedEntry, type AmendableSaves} from '../records/grading.js';
import {isSolo, type Summary} from '../records/summary.js';
import type {Course, Exercise} from './exercise.js';
import {isMended, mistakeKey, puzzleRecordOf, type TrainingLog, type TrainingRecord} from './log.js';
import {bestRound, roundLength, Rounds, type PuzzleSource} from './rounds.js';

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
	const best = bestRound(training, game.id);
	const parts = game.puzzles.levels > 1 ? [`Level ${level}`] : [];
	if (best !== undefined) parts.push(`best round ${best} of ${roundLength}`);
	else if (tried > 0) parts.push(`${solved} of ${tried} at the first try`);
	return parts.join(' · ');
}

/** The position of an exercise, and a first note that says its task and its rules. */
function posed(game: Game, state: unknown, task: Message): Pick<Exercise, 'match' | 'notes'> {
	const text = message`${task} ${game.coach.rulesInBrief(game.view(state))}`;
	return {match: fromPosition(game, state), notes: {'': {text}}};
}

function stateOf({puzzles}: Game, {view, solution}: Puzzle): unknown {
	return puzzles.stateOf?.(view, solution) ?? view;
}

/** A game's puzzles, in rounds. */
export function puzzleCourse(
	game: Game,
	{engine, progress, level: chosen, seed: first}: PuzzleOptions,
): Course {
	const levelChosen = chosen !== undefined;
	const source: PuzzleSource = {
		title: 'Puzzle',
		name: levelChosen ? `${game.id} level ${chosen}` : game.id,
		level: () => chosen ?? puzzleRecordOf(progress.read(), game).level,
		make: async (seed, level) => engine(game, {kind: 'puzzle', level, seed}, {}),
		exerciseOf(puzzle, seed) {
			const {level} = puzzle;
			return {
				...posed(game, stateOf(game, puzzle), game.puzzles.task),
				goal: 'win',
				caption: game.puzzles.levels > 1 ? `${game.title} · Level ${level}` : game.title,
				praise: 'Solved!',
				record: clean => progress.add?.({kind: 'puzzle', game: game.id, seed, level, levelChosen, clean}),
			};
		},
	};
	return new Rounds(source, progress, first);
}

/** Puzzles that one of a game's habits solves, in rounds. They leave the player's level of puzzle alone. */
export function drillCourse(
	game: Game,
	habit: string,
	{engine, progress, seed: first}: Omit<PuzzleOptions, 'level'>,
): Course {
	const {task} = game.coach.habits!.list.find(({name}) => name === habit)!;
	const source: PuzzleSource = {
		title: 'Drill',
		name: `${game.id} drill ${habit}`,
		level: () => 1,
		make: async seed => engine(game, {kind: 'drill', habit, seed}, {}),
		exerciseOf: puzzle => ({
			...posed(game, stateOf(game, puzzle), task),
			goal: 'improve',
			caption: game.title,
			praise: 'Solved!',
		}),
	};
	return new Rounds(source, progress, first);
}

/** The known mistakes in a player's games that they have yet to put right, the latest game first. */
export function openMistakes<One extends Summary>(
	entries: readonly One[],
	training: TrainingRecord,
): Array<Mistake<One>> {
	return entries
		.filter(entry => isSolo(entry) && isGraded(entry))
		.flatMap(entry => entry.mistakes!.map(index => ({entry, index})))
		.filter(({entry, index}) => !isMended(training, entry, index));
}

/** How many mistakes wait, in a few words. */
export function mistakeStanding(entries: readonly Summary[], training: TrainingRecord): string {
	const {length} = openMistakes(entries, training);
	if (length === 0 && entries.some(entry => isSolo(entry) && !isGraded(entry))) return 'not yet counted';
	return `${grouped(length)} to put right`;
}

/**
 * The positions that a player got wrong in their own games, which are graded as they are reached. One comes back until
 * it is put right at the first try.
 */
export function mistakeCourse<One extends Summary>(
	saves: AmendableSaves<One>,
	progress: TrainingLog,
	engine: EngineClient,
): Course {
	const served = new Set<string>();
	const waitingIn = (entries: readonly One[], training: TrainingRecord): Array<Mistake<One>> =>
		openMistakes(entries, training).filter(({entry, index}) => !served.has(mistakeKey(entry.id, index)));

	/** A mistake as an exercise, unless its save does not bear it out. */
	function exerciseOf({entry, index}: Mistake<One>, count: number): Exercise | undefined {
		const match = saves.open(entry);
		const played = match?.moves[index];
		if (!match || played === undefined) return undefined;
		const {game} = match;
		const {state} = replay({...match, moves: match.moves.slice(0, index)});
		return {
			...posed(game, state, message`You played ${game.wording.move(played)} here. Find a better move.`),
			goal: 'improve',
			caption: `${game.title} · ${count} to go`,
			praise: 'That is better!',
			record(clean) {
				if (clean) progress.add?.({kind: 'mended', match: entry.id, index});
			},
		};
	}

	return {
		title: 'My mistakes',
		async next() {
			const training = progress.read();
			const entries = (await saves.entries()).filter(isSolo);
			for (const [at, entry] of entries.entries()) {
				const graded = await gradedEntry(entry, {saves, engine});
				for (const mistake of waitingIn([graded], training)) {
					const {length} = waitingIn([graded, ...entries.slice(at + 1)], training);
					served.add(mistakeKey(entry.id, mistake.index));
					const exercise = exerciseOf(mistake, length);
					if (exercise) return exercise;
				}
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
