import {EventEmitter} from 'node:events';
import {Writable} from 'node:stream';
import {setImmediate} from 'node:timers/promises';
import {render} from 'ink';
import type {ReactNode} from 'react';
import {largestStage, type Terminal} from './terminal.js';

/** Spells Esc as the kitty protocol does. Ink would hold a bare one back, and take it with the next key for Alt. */
export function keyForInk(key: string): string {
	return key === '\u001B' ? '\u001B[27u' : key;
}

/** A stdin for Ink that holds one key at a time. Ink would take several in one chunk for a paste. */
class Keyboard extends EventEmitter {
	readonly isTTY = true;
	#key: string | null = null;

	press(key: string): void {
		this.#key = keyForInk(key);
		this.emit('readable');
	}

	read(): string | null {
		const key = this.#key;
		this.#key = null;
		return key;
	}

	// The real terminal stays in raw mode throughout, so that keys are not echoed between two screens.
	setRawMode(): void {}
	setEncoding(): void {}
	ref(): void {}
	unref(): void {}
}

/** Shows an Ink app until it exits, and resolves to what it exits with. The terminal must be open. */
export async function mount(app: ReactNode, terminal: Terminal): Promise<unknown> {
	const keyboard = new Keyboard();
	const screen = new Writable({
		decodeStrings: false,
		write(frame: string, _encoding, done) {
			terminal.show(frame);
			done();
		},
	});
	// In debug mode Ink writes each frame whole and at once, and leaves the painting to us.
	const instance = render(app, {
		stdin: keyboard as unknown as NodeJS.ReadableStream,
		stdout: Object.assign(screen, largestStage),
		debug: true,
		interactive: true,
		exitOnCtrlC: false,
		patchConsole: false,
	});
	const exited = instance.waitUntilExit();
	// The first screen's effects have to run before it can take a key.
	await Promise.race([exited, setImmediate().then(async () => setImmediate())]);
	terminal.read(key => keyboard.press(key));
	return exited.finally(async () => terminal.settled());
}
