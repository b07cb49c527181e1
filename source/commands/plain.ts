import {App} from '../app/app.js';
import {PlainFrontEnd} from '../plain/front-end.js';
import {dialogueOn, plainSignals} from './dialogue.js';
import {firstFlow} from './first-flow.js';
import {print, type Runtime} from './runtime.js';
import {Progress} from './progress.js';
import type {Request} from './request.js';
import type {Run} from './run.js';

/** Plays in lines of text, and resolves to the exit code. */
export async function runPlain(request: Request, run: Run, runtime: Runtime): Promise<number> {
	const {stderr} = runtime;
	const dialogue = dialogueOn(runtime);
	const app = new App(run.session(plainSignals(runtime)));
	const first = await firstFlow(request, app, run);
	const frontEnd = new PlainFrontEnd({app, dialogue, startProgress: () => new Progress(stderr)});
	app.open(first);
	const isWhole = await frontEnd.run();
	await app.saidGoodbye();
	const fault = isWhole ? app.failure?.message : 'Input ended in the middle of a game.';
	if (fault === undefined) return 0;
	print(stderr, [`maxit: ${fault}`]);
	return 1;
}
