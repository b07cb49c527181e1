import {settle} from '../../games/options.js';
import {Refusal} from '../../common/refusal.js';
import {findGame, games} from '../../games/registry.js';
import type {Work} from '../../games/solver.js';
import {signed} from '../../common/words.js';
import type {Evaluation} from '../../search/engine.js';
import {exitCodes} from '../../terminal/job.js';
import {helperPool, type HelperPool} from '../../threads/helper-pool.js';
import {inlineClient} from '../../threads/inline-client.js';
import {startSearch} from '../../threads/run-job.js';
import {workerStarter} from '../../threads/start-worker.js';
import {choicesOf, type Arguments} from '../arguments.js';
import {generalFlags} from '../common-flags.js';
import {solveFlags, solveThink} from '../flags.js';
import {print, printPaced, type Runtime, type Installation} from '../runtime.js';
import {Progress} from '../progress.js';
import {interruptible} from './interruptible.js';
import {dealt, inFile, onStream, setUp, type Source, type Wanted} from './sources.js';

type Run = {readonly runtime: Runtime; readonly pool: HelperPool; readonly ms: number} & Pick<
	Wanted,
	'choices'
>;

function eachLines(evaluations: readonly Evaluation[]): string[] {
	return evaluations.map(
		({move, value, exact}) =>
			`    ${move.padEnd(4)}${signed(value).padStart(6)}${exact ? '' : ', an estimate'}`,
	);
}

async function printSolution(
	{game, view, name}: Source,
	{runtime, choices}: Run,
	evaluations: readonly Evaluation[],
	work: Work,
): Promise<void> {
	const {solver} = game;
	const each = choices.each === 'yes';
	const {fields, rows} = solver.solution(view, evaluations[0]!, work);
	if (choices.json === 'yes') {
		const moves = each ? evaluations.map(({move, value, exact}) => ({move, value, exact})) : undefined;
		return printPaced(runtime.stdout, [
			JSON.stringify({...fields, position: game.position.format(view), moves}),
		]);
	}

	const width = Math.max(...rows.map(([label]) => label.length)) + 2;
	await printPaced(runtime.stdout, [
		solver.heading(view, name),
		...rows.map(([label, text]) => `  ${label.padEnd(width)}${text}`),
		...(each ? ['  Each move', ...eachLines(evaluations)] : []),
	]);
}

/** Solves a position and prints the answer, or on Ctrl-C the best so far. */
async function solveOne(source: Source, run: Run): Promise<'finished' | 'interrupted'> {
	const {game, view, name} = source;
	const {runtime, pool, ms, choices} = run;
	const {solver} = game;
	const {engine} = await game.computer();
	const each = choices.each === 'yes' ? game.legalMoves?.(view) : undefined;
	// Answers along the way take time, which a script's many small positions should not pay.
	const isWatched = runtime.stderr.isTTY || ms === Infinity;
	const progress = new Progress(runtime.stderr);
	let phrase = 'searching';
	let latest: readonly Evaluation[] | undefined;
	const noteBest = (evaluations: readonly Evaluation[]): void => {
		const best = evaluations[0]!;
		const bounds = solver.bounds?.(best);
		phrase = bounds === undefined ? `${best.move} so far` : `${best.move} so far, ${bounds}`;
		latest = evaluations;
	};

	const started = performance.now();
	const search = startSearch(engine, each ?? [], {
		ms,
		helpers: pool(game.id),
		onUpdate: isWatched ? noteBest : undefined,
		cancelled() {
			progress.tick(`${name ?? game.title}: ${phrase}`);
			return false;
		},
	});

	if (choices.all === 'yes' && solver.strategy) {
		const {lines, warning} = await solver.strategy(view, search, choices.json === 'yes');
		progress.clear();
		await printPaced(runtime.stdout, lines);
		if (warning !== undefined) print(runtime.stderr, [warning]);
		return 'finished';
	}

	const analyse = (): Evaluation[] => engine.analyse(view, search);
	const finished = isWatched ? interruptible(analyse) : analyse();
	progress.clear();
	const work = {nodes: search.deadline.nodes, ms: Math.round((performance.now() - started) * 10) / 10};
	const evaluations = finished ?? latest;
	if (evaluations) await printSolution(source, run, evaluations, work);
	return finished ? 'finished' : 'interrupted';
}

/** The positions of some files, those of stdin as they come. */
async function* sourcesOf(
	files: readonly string[],
	wanted: Wanted,
	runtime: Runtime,
	ready: (source: Source) => Source,
): AsyncGenerator<Source> {
	// The files are all read first, so that a bad one costs no waiting and leaves no half output.
	const inputs: Array<Source[] | 'stdin'> = [];
	for (const file of files) inputs.push(file === '-' ? 'stdin' : (await inFile(wanted, file)).map(ready));
	for (const input of inputs) {
		if (input === 'stdin') {
			for await (const source of onStream(wanted, runtime.stdin)) yield ready(source);
		} else {
			yield* input;
		}
	}
}

/**
 * Runs `maxit solve`, and resolves to its exit code. It searches on this thread: there is nothing to do meanwhile, and
 * a worker is slow to start.
 */
export async function solve(
	parsed: Arguments,
	runtime: Runtime,
	{workerEntry}: Installation,
): Promise<number> {
	const named = findGame(parsed.words[0]);
	const game = named ?? games[0]!;
	const files = parsed.words.slice(named ? 1 : 0);
	const choices = choicesOf(
		parsed,
		[...generalFlags, ...solveFlags(game)],
		`maxit solve${named ? ` ${game.id}` : ''}`,
	);
	const describesDeal = named !== undefined || choices.size !== undefined || choices.seed !== undefined;
	if (files.length === 0 && !describesDeal)
		throw new Refusal('Name a board file, a --size or another game; see maxit solve --help.');

	const pool = helperPool(workerStarter(workerEntry));
	const {think} = settle([solveThink], choices);
	const run = {runtime, pool, choices, ms: think === 'forever' ? Infinity : Number(think)};
	const wanted: Wanted = {
		game,
		// A game has a `think` of its own, which cannot be forever.
		choices: {...choices, think: undefined},
		engine: inlineClient(pool),
		notify: line => print(runtime.stderr, [line]),
	};
	const ready = (source: Source): Source => setUp(source, parsed.flags);
	const sources =
		files.length === 0 ? [ready(await dealt(wanted))] : sourcesOf(files, wanted, runtime, ready);
	for await (const source of sources) {
		if ((await solveOne(source, run)) === 'interrupted') return exitCodes.SIGINT;
	}

	return 0;
}
