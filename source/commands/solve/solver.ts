import type {Effort} from '../../games/effort.js';
import type {Game} from '../../games/game.js';
import type {Choices} from '../../games/options.js';
import {Refusal, within} from '../../games/refusal.js';
import {counted} from '../../games/words.js';
import {advance, replay, type Match} from '../../match/match.js';
import type {Arguments} from '../arguments.js';

/** One run of `solve`. */
export type Job = {
	readonly parsed: Arguments;
	readonly choices: Choices;
	readonly json: boolean;
	/** Runs a search in the time allowed, with progress under this label. */
	readonly search: <Result>(label: string, run: (effort: Effort) => Result) => Result;
	readonly print: (lines: readonly string[]) => void;
	readonly warn: (line: string) => void;
};

/** The answer for a game of two players. */
export type Solution = {move: string; value: number; exact: boolean; line: string[]; nodes: number};

/** The view after the moves of `--moves`. Throws a `Refusal` unless they are legal and leave a move to make. */
export function viewAfter<View>(
	game: Game<unknown, unknown, View>,
	match: Match,
	moves: readonly string[],
): View {
	const {view} = moves.reduce(
		(played, move, index) => within(`--moves, move ${index + 1}`, () => advance(game, played, move)),
		replay(match),
	);
	if (game.turn(view as View) === undefined)
		throw new Refusal('--moves ends the game, so there is no move to make.');
	return view as View;
}

/** Times a search and prints its solution. `worth` says what the value means. */
export function printSolution(
	job: Job,
	label: string,
	solve: (effort: Effort) => Solution & {worth: string},
): void {
	const started = performance.now();
	const {move, value, exact, line, nodes, worth} = job.search(label, solve);
	const ms = Math.round((performance.now() - started) * 10) / 10;
	job.print(
		job.json
			? [JSON.stringify({move, value, exact, line, nodes, ms})]
			: [
					label,
					`  Best move  ${move}`,
					`  Worth      ${worth}`,
					`  Line       ${line.join(' ')}`,
					`  Searched   ${counted(nodes, 'position')} in ${ms} ms`,
				],
	);
}
