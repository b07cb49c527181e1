import {EventEmitter} from 'node:events';
import {InputQueue} from './input-queue.js';
import type {Input} from './keys.js';
import {Painter} from './painter.js';
import type {Point, Size, Surface} from './surface.js';

/** The process, as far as the terminal uses it. */
export type TerminalProcess = Pick<
	NodeJS.Process,
	'stdin' | 'stdout' | 'on' | 'off' | 'removeAllListeners' | 'kill' | 'exit' | 'pid' | 'platform'
>;

/** What the terminal tells its owner. */
export type TerminalHooks = {
	/** Some input was thrown away whole. The message is for the player. */
	readonly onRefused: (message: string) => void;
	/** The terminal is restored and a signal is about to end the process, so no `exit` event will come. */
	readonly atEnd: () => void;
};

/** The app draws on no more than this, in the middle of the window, so a huge window costs nothing more. */
export const largestStage: Size = {columns: 150, rows: 54};

// The alternate screen, no cursor, no wrapping, and clicks reported in SGR form.
const enter = '\u001B[?1049h\u001B[?25l\u001B[?7l\u001B[?1000h\u001B[?1006h';
const leave = '\u001B[?1006l\u001B[?1000l\u001B[0m\u001B[?7h\u001B[?25h\u001B[?1049l';

const exitCodes = {SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143} as const;
const fatalSignals = ['SIGHUP', 'SIGINT', 'SIGTERM'] as const;

/** The real terminal, from `open` to `close`. However the process ends or pauses, it is put back as it was. */
export class Terminal implements Surface {
	readonly #process: TerminalProcess;
	readonly #hooks: TerminalHooks | undefined;
	readonly #painter = new Painter();
	readonly #events = new EventEmitter().setMaxListeners(0);
	readonly #queue = new InputQueue(input => this.#deliver(input));
	readonly #cleanUps: Array<() => void> = [];
	#stage = largestStage;
	#origin: Point = {x: 0, y: 0};
	#entered = false;

	constructor(process: TerminalProcess, hooks?: TerminalHooks) {
		this.#process = process;
		this.#hooks = hooks;
	}

	readonly size = (): Size => this.#stage;
	readonly onResize = (listener: () => void): (() => void) => listen(this.#events, 'resize', listener);
	readonly onClick = (listener: (point: Point) => void): (() => void) =>
		listen(this.#events, 'click', listener);
	readonly ring = (): void => this.#write('\u0007');

	/** Takes over the terminal. Input waits until `read` is called. */
	open(): void {
		const process = this.#process;
		const hangUp = (): void => this.#dieOf('SIGHUP');
		this.#cleanUps.push(
			...fatalSignals.map(signal => listen(process, signal, () => this.#dieOf(signal))),
			// Raised again, this one would dump core.
			listen(process, 'SIGQUIT', () => process.exit(exitCodes.SIGQUIT)),
			listen(process, 'exit', () => this.close()),
			// This comes before the error is printed, which would otherwise vanish with the alternate screen.
			listen(process, 'uncaughtExceptionMonitor', () => this.close()),
			listen(process, 'SIGTSTP', this.#suspend),
			listen(process, 'SIGCONT', () => this.#enter()),
			listen(process.stdout, 'resize', () => this.#repaint()),
			listen(process.stdin, 'end', hangUp),
		);
		// It stays on to the end: leaving raw mode fails too once the terminal has gone.
		process.stdin.on('error', hangUp);
		this.#enter();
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

	/** Gives the terminal back. */
	close(): void {
		for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
		this.#leave();
	}

	/** Raises a signal again. Node's own exit resets the terminal, and aborts if that has gone. */
	#dieOf(signal: (typeof fatalSignals)[number]): void {
		const process = this.#process;
		this.close();
		this.#hooks?.atEnd();
		process.removeAllListeners(signal);
		if (process.platform !== 'win32') process.kill(process.pid, signal);
		// Windows has no such signals, and the first process of a container is immune to them.
		process.exit(exitCodes[signal]);
	}

	#enter(): void {
		// After a stop the shell has reset the mode, which Node only notices if it is switched.
		if (this.#entered) this.#process.stdin.setRawMode(false);
		else this.#process.stdout.write(enter);
		this.#process.stdin.setRawMode(true);
		this.#entered = true;
		this.#repaint();
	}

	#leave(): void {
		if (!this.#entered) return;
		this.#write(leave);
		this.#entered = false;
		this.#process.stdin.setRawMode(false);
	}

	readonly #suspend = (): void => {
		const process = this.#process;
		if (process.platform === 'win32') return;
		this.#leave();
		// With no listener the signal stops the whole job, and `kill` returns when the job is continued.
		process.off('SIGTSTP', this.#suspend);
		process.kill(0, 'SIGTSTP');
		process.on('SIGTSTP', this.#suspend);
		this.#enter();
		// A stopped job is not told of a resize.
		process.kill(process.pid, 'SIGWINCH');
	};

	#repaint(): void {
		// Some terminals report no size at all.
		const window = {columns: this.#process.stdout.columns || 80, rows: this.#process.stdout.rows || 24};
		const stage = {
			columns: Math.min(window.columns, largestStage.columns),
			rows: Math.min(window.rows, largestStage.rows),
		};
		this.#stage = stage;
		this.#origin = {x: (window.columns - stage.columns) >> 1, y: (window.rows - stage.rows) >> 1};
		this.#draw(this.#painter.repaint(window, this.#origin));
		this.#events.emit('resize');
	}

	#deliver(input: Input): void {
		if ('key' in input) this.#events.emit('key', input.key);
		else if ('click' in input)
			this.#events.emit('click', {x: input.click.x - this.#origin.x, y: input.click.y - this.#origin.y});
		else if (input.control === 'interrupt') this.#process.exit(exitCodes.SIGINT);
		else if (input.control === 'suspend') this.#suspend();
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

function listen<Event>(source: object, name: string, listener: (event: Event) => void): () => void {
	(source as Source).on(name, listener);
	return () => void (source as Source).off(name, listener);
}
