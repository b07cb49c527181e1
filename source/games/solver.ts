import type {Evaluation, Search} from '../search/engine.js';
import type {Game} from './game.js';
import type {Flag} from './options.js';
import {Refusal, within} from '../common/refusal.js';
import {counted} from '../common/words.js';

/** An answer of `solve`: its JSON fields, and its text as rows with a name each. */
export type Solution = {
	readonly fields: object;
	readonly rows: ReadonlyArray<readonly [name: string, text: string]>;
};

/** What a search took. */
export type Work = {readonly nodes: number; readonly ms: number};

/** A game's part of `maxit solve`. */
export type Solver<View = unknown, Found extends Evaluation = Evaluation> = {
	/** The flags that describe a position: those of the deal, and those that `setUp` reads. */
	readonly flags: readonly Flag[];
	/** The position that the flags make of a starting one. Throws a `Refusal`. */
	setUp(start: View, flag: (name: string) => readonly string[]): View;
	/** A line on the position. `source` is the file that it came from, if any. */
	heading(view: View, source: string | undefined): string;
	solution(view: View, best: Found, work: Work): Solution;
	/** What is proven of the value so far, in a few words, if anything is. */
	bounds?(best: Found): string | undefined;
	/** Plays the whole strategy, for `--all`. */
	strategy?(
		view: View,
		search: Search<Found>,
		json: boolean,
	): Promise<{lines: Iterable<string>; warning?: string}>;
};

/** The flags of a game that lists its legal moves. `example` is two moves. */
export function moveFlags(example: string): Flag[] {
	return [
		{name: 'moves', argument: 'MOVES', about: `play these first: "${example}"`},
		{name: 'each', about: 'value every legal move'},
	];
}

/** The view after the moves of `--moves`, in a game that hides nothing. Throws a `Refusal` unless they are legal. */
export function afterMoves<View>(
	game: Pick<Game<unknown, View, View>, 'turn' | 'read' | 'play'>,
	start: View,
	moves: readonly string[],
): View {
	let view = start;
	for (const [index, text] of moves.entries()) {
		view = within(`--moves, move ${index + 1}`, () => game.play(view, game.read(view, text)));
		if (game.turn(view) === undefined)
			throw new Refusal('--moves ends the game, so there is no move to make.');
	}

	return view;
}

/** The solution of a game of two players. `worth` says what the value means. */
export function bestMoveSolution(
	{move, value, exact, line}: Evaluation,
	{nodes, ms}: Work,
	worth: string,
): Solution {
	return {
		fields: {move, value, exact, line, nodes, ms},
		rows: [
			['Best move', move],
			['Worth', worth],
			['Line', line.join(' ')],
			['Searched', `${counted(nodes, 'position')} in ${ms} ms`],
		],
	};
}
