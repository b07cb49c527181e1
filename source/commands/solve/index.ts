import {settle} from '../../games/options.js';
import {Refusal} from '../../common/refusal.js';
import {findGame, games} from '../../games/registry.js';
import {signed} from '../../common/words.js';
import type {Evaluation} from '../../search/engine.js';
import {helperPool, type HelperPool} from '../../threads/helper-pool.js';
import {inlineClient} from '../../threads/inline-client.js';
import {startSearch} from '../../threads/run-job.js';
import {workerStarter} from '../../threads/start-worker.js';
import {choicesOf, type Arguments} from '../arguments.js';
import {generalFlags} from '../common-flags.js';
import {solveFlags, solveThink} from '../flags.js';
import {print, printPaced, type Host, type Installation} from '../host.js';
import {Progress} from '../progress.js';
import {dealt, inFile, onStream, setUp, type Source, type Wanted} from './sources.js';

type Run = {readonly host: Host; readonly pool: HelperPool; readonly ms: number} & Pick<Wanted, 'choices'>;

function eachLines(evaluations: readonly Evaluation[]): string[] {
	return evaluations.map(
		({move, value, exact}) =>
			`    ${move.padEnd(4)}${signed(value).padStart(6)}${exact ? '' : ', an estimate'}`,
	);
}

async function solveOne({game, view, name}: Source, {host, pool, ms, choices}: Run): Promise<void> {
	const {solver} = game;
	const {engine} = await game.computer();
	const json = choices.json === 'yes';
	const each = choices.each === 'yes' ? game.legalMoves?.(view) : undefined;
	const progress = new Progress(host.stderr);
	let phrase = 'searching';
	const noteBest = ([best]: readonly Evaluation[]): void => {
		phrase = `${best!.move} so far`;
	};

	const started = performance.now();
	const search = startSearch(engine, each ?? [], {
		ms,
		helpers: pool(game.id),
		onUpdate: host.stderr.isTTY ? noteBest : undefined,
		cancelled() {
			progress.tick(`${name ?? game.title}: ${phrase}`);
			return false;
		},
	});

	if (choices.all === 'yes' && solver.strategy) {
		const {lines, warning} = await solver.strategy(view, search, json);
		progress.clear();
		await printPaced(host.stdout, lines);
		if (warning !== undefined) print(host.stderr, [warning]);
		return;
	}

	const evaluations = engine.analyse(view, search);
	progress.clear();
	const work = {nodes: search.deadline.nodes, ms: Math.round((performance.now() - started) * 10) / 10};
	const {fields, rows} = solver.solution(view, evaluations[0]!, work);
	if (json) {
		const moves = each && evaluations.map(({move, value, exact}) => ({move, value, exact}));
		return printPaced(host.stdout, [
			JSON.stringify({...fields, position: game.position.format(view), moves}),
		]);
	}

	const width = Math.max(...rows.map(([label]) => label.length)) + 2;
	await printPaced(host.stdout, [
		solver.heading(view, name),
		...rows.map(([label, text]) => `  ${label.padEnd(width)}${text}`),
		...(each ? ['  Each move', ...eachLines(evaluations)] : []),
	]);
}

/** Runs `maxit solve`, on this thread: there is nothing to do meanwhile, and a worker is slow to start. */
export async function solve(parsed: Arguments, host: Host, {workerEntry}: Installation): Promise<void> {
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
	const run = {host, pool, choices, ms: Number(settle([solveThink], choices).think)};
	const wanted: Wanted = {
		game,
		choices,
		engine: inlineClient(pool),
		notify: line => print(host.stderr, [line]),
	};
	const ready = (source: Source): Source => setUp(source, parsed.flags);
	if (files.length === 0) return solveOne(ready(await dealt(wanted)), run);

	// The files are all read first, so that a bad one costs no waiting and leaves no half output.
	const inputs: Array<Source[] | 'stdin'> = [];
	for (const file of files) inputs.push(file === '-' ? 'stdin' : (await inFile(wanted, file)).map(ready));
	for (const input of inputs) {
		if (input === 'stdin') {
			for await (const source of onStream(wanted, host.stdin)) await solveOne(ready(source), run);
		} else {
			for (const source of input) await solveOne(source, run);
		}
	}
}
