import {once, type EventEmitter} from 'node:events';
import type {Readable} from 'node:stream';

/** A stream that text is written to. */
export type Outlet = {readonly isTTY?: boolean; readonly columns?: number; write(text: string): unknown};

/** The process, as far as the commands use it. */
export type Runtime = {
	readonly stdin: Readable & {readonly isTTY?: boolean};
	readonly stdout: Outlet;
	readonly stderr: Outlet;
	readonly env: Record<string, string | undefined>;
	on(event: 'exit', listener: () => void): unknown;
};

/** What this copy of the program is, and where its files are. */
export type Installation = {
	readonly version: string;
	readonly workerEntry: URL;
	readonly dataFolder: string | undefined;
};

/** Whether a screen reader is in use. */
export function isSpoken({env}: Pick<Runtime, 'env'>): boolean {
	return env.INK_SCREEN_READER === 'true';
}

const linesPerWrite = 4096;

function textOf(lines: readonly string[]): string {
	return lines.map(line => `${line}\n`).join('');
}

function* batchesOf(lines: Iterable<string>): Generator<string[]> {
	let batch: string[] = [];
	for (const line of lines) {
		if (batch.length === linesPerWrite) {
			yield batch;
			batch = [];
		}

		batch.push(line);
	}

	yield batch;
}

/** Writes any number of lines, a batch at a time. */
export function printMany(outlet: Outlet, lines: Iterable<string>): void {
	for (const batch of batchesOf(lines)) print(outlet, batch);
}

/**
 * Writes any number of lines, no faster than they are read. A command that goes on working and printing must use
 * this: it is while it waits here that the program learns that its reader has gone, as `head` does, and exits.
 */
export async function printPaced(outlet: Outlet, lines: Iterable<string>): Promise<void> {
	for (const batch of batchesOf(lines)) {
		// Only a stream says that it is full.
		const isFull = outlet.write(textOf(batch)) === false;
		if (isFull) await once(outlet as Outlet & EventEmitter, 'drain');
		else await new Promise(resolve => setImmediate(resolve));
	}
}

/** Writes lines of text. */
export function print(outlet: Outlet, lines: readonly string[]): void {
	outlet.write(textOf(lines));
}
