import type {Readable} from 'node:stream';

/** A stream that text is written to. */
export type Outlet = {readonly isTTY?: boolean; readonly columns?: number; write(text: string): unknown};

/** The process, as far as the commands use it. */
export type Host = {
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
export function isSpoken({env}: Pick<Host, 'env'>): boolean {
	return env.INK_SCREEN_READER === 'true';
}

const linesPerWrite = 4096;

/** Writes any number of lines, a batch at a time. */
export function printMany(outlet: Outlet, lines: Iterable<string>): void {
	const batch: string[] = [];
	for (const line of lines) if (batch.push(line) === linesPerWrite) print(outlet, batch.splice(0));
	print(outlet, batch);
}

/** Writes lines of text. */
export function print(outlet: Outlet, lines: readonly string[]): void {
	outlet.write(lines.map(line => `${line}\n`).join(''));
}
