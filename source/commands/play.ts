import {prepareEnvironment} from '../terminal/environment.js';
import {helperPool} from '../threads/helper-pool.js';
import {inlineClient} from '../threads/inline-client.js';
import {workerStarter} from '../threads/start-worker.js';
import {workerClient} from '../threads/worker-client.js';
import type {Arguments} from './arguments.js';
import {isSpoken, print, type Runtime, type Installation} from './runtime.js';
import {requestOf, type Request} from './request.js';
import {Run} from './run.js';

function onlyPrints({command, choices}: Request): boolean {
	const isPrinting = ['stats', 'history', 'share'].includes(command);
	return isPrinting || choices.json === 'yes' || choices.count !== undefined;
}

function wantsPlain({stdin, stdout, env}: Runtime): boolean {
	return !stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb' || isSpoken({env});
}

async function start(request: Request, run: Run, runtime: Runtime, fullScreen: boolean): Promise<number> {
	if (fullScreen) {
		if (request.choices.color === 'no') runtime.env.NO_COLOR = '1';
		// Ink and chalk read the environment as they load.
		prepareEnvironment(runtime.env);
		return (await import('./full-screen.js')).runFullScreen(request, run, runtime);
	}

	if (!onlyPrints(request)) return (await import('./plain.js')).runPlain(request, run, runtime);
	await (await import('./printing.js')).printFor(request, run, runtime);
	return 0;
}

/** Runs a command that plays, reviews or counts games, and resolves to its exit code. */
export async function play(parsed: Arguments, runtime: Runtime, installation: Installation): Promise<number> {
	const request = requestOf(parsed);
	const {choices} = request;
	const fullScreen = !onlyPrints(request) && choices.plain !== 'yes' && !wantsPlain(runtime);
	const startWorker = workerStarter(installation.workerEntry);
	const engine = fullScreen ? workerClient(startWorker) : inlineClient(helperPool(startWorker));
	const run = new Run(installation.dataFolder, choices, runtime, engine);
	await run.loadBots();
	runtime.on('exit', () => run.end());
	const code = await start(request, run, runtime, fullScreen).finally(async () => run.finish());
	const withBot = choices.bot === undefined ? '' : ' --bot COMMAND';
	if (run.store.resumable) print(runtime.stdout, [`Saved. Play on with: maxit continue${withBot}`]);
	return code;
}
