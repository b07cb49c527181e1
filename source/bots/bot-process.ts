import type {Readable, Writable} from 'node:stream';
import {setImmediate as nextTurn, setTimeout as sleep} from 'node:timers/promises';
import {grouped, printable, quoted} from '../common/words.js';
import type {Program} from './command.js';
import {botEnvironment} from './environment.js';
import type {Fault} from './fault.js';
import {startProcessTree, type ProcessTree} from './process-tree.js';
import {ReplyReader, type BotResponse} from './replies.js';

/** The time that the first answer of a process has beyond the usual, in milliseconds. */
const startUpMs = 5000;
/** The most characters on stderr for one move. It is far more than anyone would read. */
const mostStderr = 10_000_000;
const keptStderr = 65_536;
/** The time that a process has to exit once its input has ended. */
const exitMs = 1000;
/** How long the rest of a killed process's stderr is waited for. */
const drainMs = 250;

const running = new Set<BotProcess>();

/** Kills every bot's process at once. A bot that is asked for a move, or was just then, starts a new one. */
export function stopAllBots(): void {
	for (const one of running) one.stop();
}

process.on('exit', stopAllBots);

function whyUnstarted(program: string, {code, message}: NodeJS.ErrnoException): string {
	// On Windows a batch file that is found goes to the interpreter. Node refuses the name of any other.
	const isMissingBatchFile = code === 'EINVAL' && /\.(?:bat|cmd)$/i.test(program);
	if (code === 'ENOENT' || isMissingBatchFile) return `${quoted(program)} was not found`;
	if (code === 'EACCES') return `${quoted(program)} is not a program that you may run`;
	if (code === 'ERR_INVALID_ARG_VALUE') return `${quoted(program)} can't be run (${printable(message)})`;
	return `${quoted(program)} failed with ${code}`;
}

/** One run of a bot's program, which ends at its first fault. */
export class BotProcess {
	/** Resolves to why the program could not be started, or to nothing once it has been. */
	readonly startFailure: Promise<string | undefined>;
	readonly #reader = new ReplyReader();
	readonly #onStderr: (piece: string) => void;
	#tree: ProcessTree | undefined;
	#stdin: Writable | undefined;
	#stdout: Readable | undefined;
	#exited: Promise<unknown> | undefined;
	#closed: Promise<unknown> | undefined;
	/** Why it can't answer: a fault, or `stopped` if it is not to blame. */
	#end: Fault | 'stopped' | undefined;
	#listener: ((response: BotResponse | undefined) => void) | undefined;
	#asked = false;
	#stderr = '';
	#stderrLength = 0;

	constructor({words, dir}: Program, onStderr: (piece: string) => void) {
		this.#onStderr = onStderr;
		running.add(this);
		const {promise, resolve} = Promise.withResolvers<string | undefined>();
		this.startFailure = promise;
		const onError = (error: unknown): void => {
			const why = whyUnstarted(words[0], error as Error);
			this.#fail('no start', `could not start: ${why}`);
			resolve(why);
		};

		try {
			this.#tree = startProcessTree(words, botEnvironment(process.env, process.argv), dir);
			const {child} = this.#tree;
			child.on('error', onError);
			// A process that did not start has no id, and may have no pipes. Its error is yet to come.
			if (child.pid === undefined) return;
			this.#listen(this.#tree);
			resolve(undefined);
		} catch (error) {
			onError(error);
		}
	}

	/** Whether it was ended for no fault of its own. */
	get stopped(): boolean {
		return this.#end === 'stopped';
	}

	/** Whether it has had a request, so that the next is not its first. */
	get hasBeenAsked(): boolean {
		return this.#asked;
	}

	/** Sends a line to a process that is not stopped, and resolves to what comes of it: nothing, if it is stopped meanwhile. */
	async ask(line: string, ms: number): Promise<BotResponse | undefined> {
		if (typeof this.#end === 'object') return this.#end;
		const extraMs = this.#asked ? 0 : startUpMs;
		const limit = extraMs > 0 ? `${grouped(ms)} ms and ${extraMs / 1000} s to start` : `${grouped(ms)} ms`;
		const late = `timed out after ${limit}; end each move with a newline and flush stdout, or raise --think`;
		return new Promise(resolve => {
			let lastLook: NodeJS.Immediate | undefined;
			// If it was this program that was busy or suspended, the answer is in the pipe, and is read first.
			const expire = (): void => {
				lastLook = setImmediate(() => this.#fail('timeout', late));
			};

			const timer = setTimeout(expire, ms + extraMs);
			this.#listener = response => {
				clearTimeout(timer);
				clearImmediate(lastLook);
				resolve(response);
			};

			this.#asked = true;
			this.#stderrLength = 0;
			this.#reader.expect();
			this.#stdin?.write(`${line}\n`);
		});
	}

	/** Kills it and its children. */
	stop(): void {
		this.#stopListening('stopped');
		this.#kill();
	}

	/** Ends its input, and kills it and its children once it has exited or has had its second to. */
	async finish(): Promise<void> {
		this.#stopListening('stopped');
		this.#stdin?.end();
		const timer = setTimeout(() => this.#kill(), exitMs);
		await this.#exited;
		clearTimeout(timer);
		await this.#closed;
	}

	/** Kills it, and resolves to the end of its stderr. */
	async lastStderr(): Promise<string> {
		this.stop();
		await this.#closed;
		return this.#stderr;
	}

	#listen({child}: ProcessTree): void {
		// A write to a process that has died fails, and its exit says more.
		this.#stdin = child.stdin.on('error', () => undefined);
		this.#stdout = child.stdout.setEncoding('utf8').on('data', (piece: string) => {
			const response = this.#reader.read(piece);
			if (!response) return;
			if ('deed' in response) this.#fail(response.kind, response.deed);
			else this.#listener!(response);
		});
		child.stderr.setEncoding('utf8').on('data', (piece: string) => {
			this.#onStderr(piece);
			this.#stderr = (this.#stderr + piece).slice(-keptStderr);
			this.#stderrLength += piece.length;
			if (this.#stderrLength > mostStderr)
				this.#fail('stray output', `flooded stderr with over ${grouped(mostStderr)} characters for one move`);
		});
		this.#exited = new Promise(resolve => child.on('exit', resolve));
		child.on('exit', (code, signal) => {
			// Its children would hold the pipes open, and all that it printed is read before it is blamed.
			this.#kill();
			void this.#closed!.then(() =>
				this.#fail('crash', signal ? `was killed by ${signal}` : `exited with code ${code}`),
			);
		});
	}

	#fail(kind: Fault['kind'], deed: string): void {
		this.#stopListening({kind, deed});
		this.#kill();
	}

	#stopListening(end: Fault | 'stopped'): void {
		if (this.#end) return;
		this.#end = end;
		this.#stdout?.removeAllListeners('data');
		this.#listener?.(end === 'stopped' ? undefined : end);
	}

	#kill(): void {
		const wasRunning = running.delete(this);
		if (!wasRunning || !this.#tree) return;
		const {child} = this.#tree;
		this.#tree.end();
		if (!this.#stdin) return;
		// A child that has left the group lives on, and must not be listened to for ever.
		this.#closed = Promise.race([
			new Promise(resolve => child.on('close', resolve)),
			sleep(drainMs, undefined, {ref: false}).then(async () => nextTurn()),
		]).then(() => {
			for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
		});
	}
}
