import {written} from '../common/message.js';
import type {Puzzle} from '../games/computer.js';
import type {Game} from '../games/game.js';
import {settle} from '../games/options.js';
import {puzzleSeeds} from '../training/rounds.js';
import {fromPosition} from '../match/match.js';
import {playersOf} from '../match/players.js';
import {checkedSeed} from '../app/dealer.js';
import {countOfPuzzles} from './flags.js';
import {printPaced, type Runtime} from './runtime.js';
import {printHistory, printStats} from './records.js';
import {levelOf, type Request} from './request.js';
import {printReview} from './review.js';
import type {Run} from './run.js';
import {printShare} from './share.js';

function puzzleLines(game: Game, {view, solution}: Puzzle): string[] {
	return [
		...game.wording.board(view, playersOf(fromPosition(game, view), 'You')).map(line => written(line)),
		game.puzzles.task,
		`Solution: ${solution.map(move => written(game.wording.move(move))).join(', ')}`,
		'',
	];
}

function puzzleJson(game: Game, {view, level, solution}: Puzzle): string[] {
	return [JSON.stringify({position: game.position.format(view), level, solution})];
}

async function printPuzzles({game, choices}: Request, {engine}: Run, {stdout}: Runtime): Promise<void> {
	const seeds = puzzleSeeds(checkedSeed(choices.seed));
	const level = levelOf(choices) ?? 1;
	const count = Number(settle([countOfPuzzles], choices).count ?? 1);
	const linesOf = choices.json === 'yes' ? puzzleJson : puzzleLines;
	for (let printed = 0; printed < count; printed++) {
		const puzzle = await engine(game, {kind: 'puzzle', level, seed: seeds.next().value}, {});
		await printPaced(stdout, linesOf(game, puzzle!));
	}
}

/** Runs a command that prints and asks nothing. */
export async function printFor(request: Request, run: Run, runtime: Runtime): Promise<void> {
	const {command, choices} = request;
	if (command === 'puzzle') return printPuzzles(request, run, runtime);
	if (command === 'share') return printShare(request, run, runtime);
	if (command === 'review') return printReview(request, run, runtime);
	const json = choices.json === 'yes';
	return command === 'stats' ? printStats(run, runtime, json) : printHistory(run, runtime, json);
}
