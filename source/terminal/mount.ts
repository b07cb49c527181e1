import {EventEmitter} from 'node:events';
import {setImmediate} from 'node:timers/promises';
import {render} from 'ink';
import type {ReactNode} from 'react';
import {largestStage, type Terminal} from './terminal.js';

/** A stdin for Ink that holds one key at a time. Ink would take several in one chunk for a paste. */
class Keyboard extends EventEmitter {
	readonly isTTY = true;
	#key: string | null = null;

	press(key: string): void {
		this.#key = key;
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
	const screen = Object.assign(new EventEmitter(), largestStage, {
		write: (frame: string) => terminal.show(frame),
	});
	// In debug mode Ink writes each frame whole and at once, and leaves the painting to us.
	const instance = render(app, {
		stdin: keyboard as unknown as NodeJS.ReadStream,
		stdout: screen as unknown as NodeJS.WriteStream,
		debug: true,
		exitOnCtrlC: false,
		patchConsole: false,
	});
	const exited = instance.waitUntilExit();
	// The first screen's effects have to run before it can take a key.
	await Promise.race([exited, setImmediate().then(async () => setImmediate())]);
	terminal.read(key => keyboard.press(key));
	return exited.finally(async () => terminal.settled());
}
