import {App} from '../app/app.js';
import {Dialogue} from '../plain/dialogue.js';
import {PlainFrontEnd} from '../plain/front-end.js';
import {streamText} from '../storage/user-file.js';
import {firstFlow} from './first-flow.js';
import {print, type Host} from './host.js';
import {Progress} from './progress.js';
import {readerOf} from './reader.js';
import type {Request} from './request.js';
import type {Run} from './run.js';

/** Plays in lines of text, and resolves to the exit code. */
export async function runPlain(request: Request, run: Run, host: Host): Promise<number> {
	const {stdin, stdout, stderr} = host;
	const write = (text: string): void => void stdout.write(text);
	const interactive = stdin.isTTY === true && stdout.isTTY === true;
	const dialogue = new Dialogue({...readerOf(host), input: streamText(stdin), write, interactive});
	const app = new App(run.session(() => write('\u0007')));
	const first = await firstFlow(request, app, run);
	const frontEnd = new PlainFrontEnd({app, dialogue, startProgress: () => new Progress(stderr)});
	app.open(first);
	if (await frontEnd.run()) return 0;
	print(stderr, ['maxit: Input ended in the middle of a game.']);
	return 1;
}
