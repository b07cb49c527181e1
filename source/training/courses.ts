import type {Puzzle} from '../games/computer.js';
import type {Game} from '../games/game.js';
import {newSeed, seeded} from '../common/random.js';
import {Refusal} from '../common/refusal.js';
import type {EngineClient} from '../match/engine-client.js';
import type {Course, Exercise} from './exercise.js';
import {fromPosition, replay, type DealtMatch} from '../match/match.js';
import type {Summary} from '../records/summary.js';

/** How a player has done at one game's puzzles. */
export type PuzzleRecord = {
	readonly level: number;
	/** The puzzles solved at this level, less those missed. */
	readonly lead: number;
	readonly solved: number;
	readonly tried: number;
};

/** What a player has learnt, beyond their games. */
export type Progress = {
	readonly puzzles: Readonly<Record<string, PuzzleRecord>>;
	/** The mistakes that have been put right, by `keyOf`. */
	readonly mended: readonly string[];
	/** Whether the guided game has been offered. */
	readonly offered: boolean;
};

/** Where progress is kept. */
export type ProgressFile = {read(): Progress; update(change: (old: Progress) => Progress): void};

/** A move of a saved game that is there to be put right. */
export type Mistake<One extends Summary = Summary> = {readonly entry: One; readonly index: number};

/** Two clean puzzles take a player up a level, and two misses down. */
const leadToMove = 2;

/** A player's record at a game's puzzles. */
function puzzleRecordOf({puzzles}: Progress, game: Game): PuzzleRecord {
	return puzzles[game.id] ?? {level: 1, lead: 0, solved: 0, tried: 0};
}

/** The level and the lead after one more puzzle. */
function stepped({level, lead}: PuzzleRecord, clean: boolean, levels: number): Partial<PuzzleRecord> {
	const step = clean ? 1 : -1;
	if (level + step < 1 || level + step > levels) return {lead: 0};
	return lead + step === step * leadToMove ? {level: level + step, lead: 0} : {lead: lead + step};
}

/** A player's standing at a game's puzzles, in a few words. */
export function puzzleStanding(progress: Progress, game: Game): string {
	const {level, solved, tried} = puzzleRecordOf(progress, game);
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

/** A game's puzzles: at one level, or else at the level that follows the player's results. */
export function puzzleCourse(
	game: Game,
	{
		engine,
		progress,
		level,
		seed,
	}: {engine: EngineClient; progress: ProgressFile; level?: number; seed?: string},
): Course {
	const seeds = puzzleSeeds(seed);
	let coming = seeds.next().value;
	let made: {level: number; puzzle: Promise<Puzzle | undefined>} | undefined;
	function make(): Promise<Puzzle | undefined> {
		const wanted = level ?? puzzleRecordOf(progress.read(), game).level;
		if (made?.level !== wanted)
			made = {level: wanted, puzzle: engine(game, {kind: 'puzzle', level: wanted, seed: coming}, {})};
		return made.puzzle;
	}

	const record = (clean: boolean): void =>
		progress.update(old => {
			const now = puzzleRecordOf(old, game);
			const next = {
				...now,
				...(level === undefined && stepped(now, clean, game.puzzles.levels)),
				solved: now.solved + Number(clean),
				tried: now.tried + 1,
			};
			return {...old, puzzles: {...old.puzzles, [game.id]: next}};
		});

	return {
		title: 'Puzzle',
		prepare: () => void make(),
		async next() {
			const puzzle = (await make())!;
			[coming, made] = [seeds.next().value, undefined];
			const state = game.puzzles.stateOf?.(puzzle.view, puzzle.solution) ?? puzzle.view;
			return {
				match: fromPosition(game, state),
				goal: 'win',
				caption:
					game.title + (game.puzzles.levels > 1 ? ` · Level ${puzzle.level} of ${game.puzzles.levels}` : ''),
				notes: {'': {text: game.puzzles.task}},
				praise: 'Solved!',
				record,
			};
		},
	};
}

function keyOf({entry, index}: Mistake): string {
	return `${entry.time}:${index}`;
}

/** The mistakes in a player's games that they have yet to put right, the latest game first. */
export function openMistakes<One extends Summary>(
	entries: readonly One[],
	{mended}: Progress,
): Array<Mistake<One>> {
	const done = new Set(mended);
	// A retry repeats the moves of the game that it came from, and so their mistakes.
	return entries
		.filter(({deleted, practice}) => !deleted && !practice)
		.flatMap(entry => (entry.mistakes ?? []).map(index => ({entry, index})))
		.filter(mistake => !done.has(keyOf(mistake)));
}

/** The positions that a player got wrong in their own games. One comes back until it is put right at the first try. */
export function mistakeCourse<One extends Summary>(
	saves: {entries(): Promise<readonly One[]>; open(entry: One): DealtMatch | undefined},
	progress: ProgressFile,
): Course {
	const served = new Set<string>();
	return {
		title: 'My mistakes',
		async next() {
			const open = openMistakes(await saves.entries(), progress.read()).filter(
				one => !served.has(keyOf(one)),
			);
			for (const [count, mistake] of open.entries()) {
				served.add(keyOf(mistake));
				const match = saves.open(mistake.entry);
				const played = match?.moves[mistake.index];
				if (!match || played === undefined) continue;
				const {game} = match;
				const {state} = replay({...match, moves: match.moves.slice(0, mistake.index)});
				return {
					match: fromPosition(game, state),
					goal: 'improve',
					caption: `${game.title} · ${open.length - count} to go`,
					notes: {'': {text: `You played ${game.wording.move(played)} here. Find a better move.`}},
					praise: 'That is better!',
					record: clean =>
						clean && progress.update(old => ({...old, mended: [...old.mended, keyOf(mistake)]})),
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
