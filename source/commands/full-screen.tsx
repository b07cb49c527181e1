import {App} from '../app/app.js';
import {commandsAfter, lessonOf, meaningOf} from '../app/ending-text.js';
import type {Ending} from '../app/ending.js';
import {lastView} from '../match/result.js';
import {boardLines} from '../plain/board.js';
import {linesFor, type Reader} from '../plain/dialogue.js';
import {resultLines} from '../plain/result.js';
import {mount} from '../terminal/mount.js';
import {Terminal, type TerminalProcess} from '../terminal/terminal.js';
import {FullScreen} from '../ui/front-end.js';
import {Notices} from '../ui/notices.js';
import {firstFlow} from './first-flow.js';
import {print, type Runtime} from './runtime.js';
import {readerOf} from './reader.js';
import type {Request} from './request.js';
import type {Run} from './run.js';

/** A result stays for as long as the winner's flourish takes. */
const pauses = {replyMs: 450, resultMs: 1000};
const frameMs = 60;

/** What a finished game leaves in the scrollback. */
function endingLines(ending: Ending, reader: Reader): string[] {
	const {match, node} = ending;
	const messages = [
		...boardLines(match, lastView(match, node), reader),
		...resultLines(match, node, 'You'),
		...meaningOf(ending),
		...(lessonOf(ending)?.lines ?? []),
	];
	return [...linesFor(reader, messages), ...commandsAfter(ending)];
}

/** Plays on the full screen, and resolves to the exit code. */
export async function runFullScreen(request: Request, run: Run, runtime: Runtime): Promise<number> {
	const notices = new Notices();
	// Only a runtime whose input and output are terminals gets here.
	const terminal = new Terminal(runtime as Runtime & TerminalProcess, {
		onRefused: message => notices.show(message),
		atEnd: () => run.end(),
	});
	const app = new App(run.session(terminal, pauses));
	// A refusal or a notice from here goes to the ordinary screen, where it stays.
	const first = await firstFlow(request, app, run);
	const printed = run.notices.size;
	for (const notice of run.notices) notices.show(notice);
	run.showNotice = notice => notices.show(notice);

	terminal.open();
	try {
		app.open(first);
		await mount(<FullScreen services={{app, surface: terminal, notices, frameMs}} />, terminal);
	} finally {
		terminal.close();
	}

	await app.saidGoodbye();
	run.store.flush();
	print(runtime.stderr, [...run.notices].slice(printed));
	const ending = app.ending();
	if (ending) print(runtime.stdout, endingLines(ending, readerOf(runtime)));
	for (const lines of app.keepsakes.values()) print(runtime.stdout, ['', ...lines]);
	if (!app.failure) return 0;
	print(runtime.stderr, [`maxit: ${app.failure.message}`]);
	return 1;
}
