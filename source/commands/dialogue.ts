import type {Session} from '../app/session.js';
import {Dialogue} from '../plain/dialogue.js';
import {streamText} from '../storage/user-file.js';
import {clipboardSequence} from '../terminal/clipboard.js';
import type {Host} from './host.js';
import {readerOf} from './reader.js';

/** A conversation over a host's input and output. */
export function dialogueOn(host: Host): Dialogue {
	const {stdin, stdout} = host;
	const write = (text: string): void => void stdout.write(text);
	const interactive = stdin.isTTY === true && stdout.isTTY === true;
	return new Dialogue({...readerOf(host), input: streamText(stdin), write, interactive});
}

/** The bell and the clipboard of a host that is written to in lines. */
export function plainSignals({stdout, env}: Host): Pick<Session, 'ring' | 'copy'> {
	return {
		ring: () => void stdout.write('\u0007'),
		copy(line) {
			if (stdout.isTTY && env.TERM !== 'dumb') stdout.write(clipboardSequence(line));
		},
	};
}
