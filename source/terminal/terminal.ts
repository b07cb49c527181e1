import {EventEmitter} from 'node:events';
import {clipboardSequence} from './clipboard.js';
import {lookOf} from './environment.js';
import {InputQueue} from './input-queue.js';
import {
	dieOf,
	exitCodes,
	fatalSignals,
	stop,
	waitForForeground,
	type FatalSignal,
	type JobControl,
} from './job.js';
import type {Input} from './keys.js';
import type {Look} from './look.js';
import {Painter} from './painter.js';
import type {Point, Size, Surface} from './surface.js';
import {WidthProbe} from './width-probe.js';

/** The process, as far as the terminal uses it. */
export type TerminalProcess = JobControl & Pick<NodeJS.Process, 'stdout' | 'env'>;

/** What the terminal tells its owner. */
export type TerminalHooks = {
	/** Some input was thrown away whole. The message is for the player. */
	readonly onRefused: (message: string) => void;
	/**
	 * The terminal is restored, and the process may end with no `exit` event: a signal is about to kill it, or
	 * Ctrl-Z to stop it. After a stop it may well go on, so this can be called more than once.
	 */
	readonly atEnd: () => void;
};

/** The app draws on no more than this, in the middle of the window, so a huge window costs nothing more. */
export const largestStage: Size = {columns: 150, rows: 54};

// The alternate screen, no cursor, no wrapping, clicks reported in SGR form, and pastes marked.
const enter = '\u001B[?1049h\u001B[?25l\u001B[?7l\u001B[?1000h\u001B[?1006h\u001B[?2004h';
const leave = '\u001B[?2004l\u001B[?1006l\u001B[?1000l\u001B[0m\u001B[?7h\u001B[?25h\u001B[?1049l';

/** The real terminal, from `open` to `close`. However the process ends or pauses, it is put back as it was. */
export class Terminal implements Surface {
	readonly #process: TerminalProcess;
	readonly #hooks: TerminalHooks | undefined;
	readonly #painter = new Painter();
	readonly #events = new EventEmitter().setMaxListeners(0);
	readonly #probe = new WidthProbe();
	readonly #queue = new InputQueue({
		onInput: input => this.#deliver(input),
		takesPaste: () => this.#events.listenerCount('paste') > 0,
		onCursor: cursor => this.#measured(cursor),
		onFlood: () => this.#hooks?.onRefused('That is too much text to be moves, so it was ignored.'),
	});
	readonly #cleanUps: Array<() => void> = [];
	#look: Look;
	#stage = largestStage;
	#origin: Point = {x: 0, y: 0};
	#entered = false;

	constructor(process: TerminalProcess, hooks?: TerminalHooks) {
		this.#process = process;
		this.#hooks = hooks;
		this.#look = lookOf(process.env);
	}

	readonly size = (): Size => this.#stage;
	readonly onResize = (listener: () => void): (() => void) => listen(this.#events, 'resize', listener);
	readonly onClick = (listener: (point: Point) => void): (() => void) =>
		listen(this.#events, 'click', listener);
	readonly onPaste = (listener: (text: string) => void): (() => void) =>
		listen(this.#events, 'paste', listener);
	readonly copy = (text: string): void => this.#write(clipboardSequence(text));
	readonly ring = (): void => this.#write('\u0007');

	/** Takes over the terminal. Input waits until `read` is called. */
	open(): void {
		const process = this.#process;
		const hangUp = (): void => this.#dieOf('SIGHUP');
		waitForForeground(process);
		this.#cleanUps.push(
			...fatalSignals.map(signal => listen(process, signal, () => this.#dieOf(signal))),
			listen(process, 'exit', () => this.close()),
			// This comes before the error is printed, which would otherwise vanish with the alternate screen.
			listen(process, 'uncaughtExceptionMonitor', () => this.close()),
			listen(process, 'SIGTSTP', () => this.#suspend()),
			listen(process, 'SIGCONT', () => this.#resume()),
			listen(process.stdout, 'resize', () => this.#repaint()),
			listen(process.stdin, 'end', hangUp),
		);
		// These stay on to the end, since giving the terminal back fails too once it has gone.
		for (const stream of [process.stdin, process.stdout]) stream.prependListener('error', hangUp);
		this.#enter();
		if (this.#look.glyphs === 'unicode') this.#draw(this.#probe.ask());
	}

	/** Starts to hand over keys, those typed so far included. */
	read(onKey: (key: string) => void): void {
		this.#cleanUps.push(
			listen(this.#events, 'key', onKey),
			listen(this.#process.stdin.setEncoding('utf8'), 'data', (chunk: string) => this.#queue.push(chunk)),
		);
	}

	/** Shows a frame. */
	show(frame: string): void {
		this.#draw(this.#painter.paint(frame));
	}

	/** Resolves when the terminal owes no answer, which would otherwise be typed at the shell after `close`. */
	async settled(): Promise<void> {
		return this.#probe.settled();
	}

	/** Gives the terminal back. */
	close(): void {
		for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
		this.#leave();
	}

	#dieOf(signal: FatalSignal): void {
		this.close();
		this.#hooks?.atEnd();
		dieOf(this.#process, signal);
	}

	#enter(): void {
		// Raw mode comes first, or Windows does not report the mouse.
		this.#process.stdin.setRawMode(true);
		if (!this.#entered) this.#process.stdout.write(enter);
		this.#entered = true;
		this.#repaint();
	}

	#leave(): void {
		if (!this.#entered) return;
		// Where there is no alternate screen, as in GNU screen, what comes next would be printed over the board.
		this.#write(`${this.#painter.erase()}\u001B[H${leave}`);
		this.#entered = false;
		this.#process.stdin.setRawMode(false);
	}

	#suspend(): void {
		const process = this.#process;
		if (process.platform === 'win32') return;
		this.#leave();
		this.#hooks?.atEnd();
		stop(process);
		this.#enter();
		// A stopped job is not told of a resize.
		process.kill(process.pid, 'SIGWINCH');
	}

	#resume(): void {
		waitForForeground(this.#process);
		// After SIGSTOP the shell has reset the mode, which Node only notices if it is switched.
		this.#process.stdin.setRawMode(false);
		this.#enter();
	}

	#measured(cursor: Point): void {
		const glyphs = this.#probe.answer(cursor);
		if (glyphs === undefined || glyphs === this.#look.glyphs) return;
		this.#look = {...this.#look, glyphs};
		this.#repaint();
	}

	#repaint(): void {
		// Some terminals report no size at all.
		const window = {columns: this.#process.stdout.columns || 80, rows: this.#process.stdout.rows || 24};
		const stage = {
			columns: Math.min(window.columns, largestStage.columns),
			rows: Math.min(window.rows, largestStage.rows),
		};
		this.#stage = stage;
		this.#origin = {
			x: Math.floor((window.columns - stage.columns) / 2),
			y: Math.floor((window.rows - stage.rows) / 2),
		};
		this.#draw(this.#painter.repaint(window, this.#origin, this.#look));
		this.#events.emit('resize');
	}

	#deliver(input: Input): void {
		if ('key' in input) this.#events.emit('key', input.key);
		else if ('pasted' in input) this.#events.emit('paste', input.pasted);
		else if ('click' in input)
			this.#events.emit('click', {x: input.click.x - this.#origin.x, y: input.click.y - this.#origin.y});
		else if (input.control === 'interrupt')
			void this.settled().then(() => this.#process.exit(exitCodes.SIGINT));
		else if (input.control === 'suspend') void this.settled().then(() => this.#suspend());
		else this.#repaint();
	}

	/** Writes between the marks that let a terminal show a change all at once. */
	#draw(bytes: string): void {
		if (bytes !== '') this.#write(`\u001B[?2026h${bytes}\u001B[?2026l`);
	}

	#write(bytes: string): void {
		if (this.#entered) this.#process.stdout.write(bytes);
	}
}

type Source = Pick<EventEmitter, 'on' | 'off'>;

/** Adds a listener, and returns a way to remove it. */
function listen<Event>(source: object, name: string, listener: (event: Event) => void): () => void {
	(source as Source).on(name, listener);
	return () => void (source as Source).off(name, listener);
}
