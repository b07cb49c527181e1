import type {Session} from '../app/session.js';
import {Dialogue} from '../plain/dialogue.js';
import {streamText} from '../storage/user-file.js';
import {clipboardSequence} from '../terminal/clipboard.js';
import type {Runtime} from './runtime.js';
import {readerOf} from './reader.js';

/** A conversation over a runtime's input and output. */
export function dialogueOn(runtime: Runtime): Dialogue {
	const {stdin, stdout} = runtime;
	const write = (text: string): void => void stdout.write(text);
	const interactive = stdin.isTTY === true && stdout.isTTY === true;
	return new Dialogue({...readerOf(runtime), input: streamText(stdin), write, interactive});
}

/** The bell and the clipboard of a runtime that is written to in lines. */
export function plainSignals({stdout, env}: Runtime): Pick<Session, 'ring' | 'copy'> {
	return {
		ring: () => void stdout.write('\u0007'),
		copy(line) {
			if (stdout.isTTY && env.TERM !== 'dumb') stdout.write(clipboardSequence(line));
		},
	};
}
