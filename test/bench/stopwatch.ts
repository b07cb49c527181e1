import pty from '@lydell/node-pty';
import {environment} from '../support/pty.js';
import {scratch} from '../support/scratch.js';
import {median} from './measure.js';

/** Node in a pty with no emulator, so that nothing stands between its output and the clock. */
export class Stopwatch {
	#output = '';
	#check = () => undefined;

	constructor(args, {columns = 80, rows = 24, home = scratch(), env} = {}) {
		this.started = performance.now();
		this.child = pty.spawn(process.execPath, args, {cols: columns, rows, env: environment(home, env)});
		this.child.onData(data => {
			this.#output += data;
			this.#check();
		});
		this.exited = new Promise(resolve => this.child.onExit(() => resolve(performance.now() - this.started)));
	}

	/** What the program has written since the last key. */
	get output() {
		return this.#output;
	}

	/** The milliseconds from `since`, and the bytes, until the output has some text, or any of a list of texts. */
	async until(wanted, since = this.started) {
		const {promise, resolve, reject} = Promise.withResolvers();
		const patience = setTimeout(() => reject(new Error(`Never saw ${JSON.stringify(wanted)}.`)), 60_000);
		const isThere = () => [wanted].flat().some(text => this.#output.includes(text));
		this.#check = () => isThere() && resolve();
		this.#check();
		await promise;
		clearTimeout(patience);
		return {ms: performance.now() - since, bytes: Buffer.byteLength(this.#output)};
	}

	/** Types, and waits for some text: by default, the end of a frame. */
	async press(keys, wanted = '\u001B[?2026l') {
		this.#output = '';
		const since = performance.now();
		this.child.write(keys);
		return this.until(wanted, since);
	}

	async stop() {
		this.child.kill('SIGKILL');
		await this.exited;
	}
}

/** The usual time that an empty Node takes to start and end. */
export async function emptyNodeMs() {
	const times = [];
	for (let round = 0; round < 9; round++) times.push(await new Stopwatch(['-e', '0']).exited);
	return median(times);
}
