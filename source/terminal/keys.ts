import type {Point} from './surface.js';

/** One thing that the player did: a key in the form that Ink knows best, a click, a paste, or a job-control key. */
export type Input =
	{key: string} | {pasted: string} | {click: Point} | {control: 'interrupt' | 'suspend' | 'repaint'};

/** What the terminal itself says: where a paste starts and ends, and where the cursor is. */
export type TerminalReport = {paste: 'start' | 'end'} | {cursor: Point};

const escape = '\u001B';

const plainKeys: Readonly<Record<string, Input>> = {
	'\r': {key: '\r'},
	// Enter arrives like this if it was typed before raw mode began, or pasted.
	'\n': {key: '\r'},
	'\r\n': {key: '\r'},
	'\t': {key: '\t'},
	'\b': {key: '\u007F'},
	'\u007F': {key: '\u007F'},
	[escape]: {key: escape},
	// Ctrl-N and Ctrl-R.
	'\u000E': {key: '\u000E'},
	'\u0012': {key: '\u0012'},
	'\u0003': {control: 'interrupt'},
	'\u001A': {control: 'suspend'},
	'\f': {control: 'repaint'},
};

/** Sequences by their ending, without modifiers. The others are dropped. */
// prettier-ignore
const sequences: Readonly<Record<string, string>> = {
	A: '[A', B: '[B', C: '[C', D: '[D', Z: '[Z', H: '[H', F: '[F',
	'1~': '[H', '7~': '[H', '4~': '[F', '8~': '[F', '3~': '[3~', '5~': '[5~', '6~': '[6~',
};

// In a sequence's modifier, less one, these bits stand for Alt and Meta.
const altOrMeta = 0b1010;

/* eslint-disable no-control-regex -- Terminal input is made of control characters. */
const token = new RegExp(
	[
		// An old-style mouse report, and a Linux console function key.
		/\u001B\[M[^]{3}|\u001B\[\[[A-E]/,
		// A terminal's answer to some earlier program.
		/\u001B[\]P][ -~]{0,200}(?:\u0007|\u001B\\)/,
		// A key's sequence, which Alt may put a second Esc before. rxvt ends some with a dollar.
		/\u001B?\u001B(?:\[\d{1,2}[$~^@]|[[O][A-Za-z])/,
		// Any other sequence, whole or broken off.
		/\u001B\[[0-?]*[ -/]*[@-~]?/,
		// Alt and a character, other than those that control the job.
		/\u001B[^\u001B\u0003\u001A\f]/,
		/\r\n|[^]/,
	]
		.map(({source}) => source)
		.join('|'),
	'gu',
);
const unfinished = /\u001B?\u001B(O|\[M[^]{0,2}|\[\[|\[[0-?]{0,32})?$/u;
/* eslint-enable no-control-regex */
// Not controls, nor what has no shape of its own, such as a joiner or an accent.
const printable = /^[^\p{C}\p{M}\p{Zl}\p{Zp}]$/u;

/** A terminal counts its columns and rows from 1. */
function pointAt(column: string, row: string): Point {
	return {x: Number(column) - 1, y: Number(row) - 1};
}

function decodeSequence(body: string): Input | TerminalReport | undefined {
	if (body === '[200~') return {paste: 'start'};
	if (body === '[201~') return {paste: 'end'};
	// Enter on the keypad.
	if (body === 'OM') return {key: '\r'};
	const click = /^\[<0;(\d+);(\d+)M$/.exec(body);
	if (click) return {click: pointAt(click[1]!, click[2]!)};

	const parts = /^[[O](\d+)?(?:;(\d+))?([A-Z~])$/.exec(body);
	if (!parts) return undefined;
	const [, first = '', second = '1', ending] = parts;
	// A report of the cursor has a row and a column where a key has its number and its modifier.
	if (ending === 'R') return {cursor: pointAt(second, first)};
	const modifiers = Number(second) - 1;
	if ((modifiers & altOrMeta) !== 0) return undefined;
	const known = sequences[ending === '~' ? `${first}~` : ending!];
	return known === undefined ? undefined : {key: escape + known};
}

function decode(text: string): Input | TerminalReport | undefined {
	if (text.length > 1 && text.startsWith(escape)) return decodeSequence(text.slice(1));
	if (printable.test(text)) return {key: text};
	return plainKeys[text];
}

/** Cuts terminal input into single inputs. `rest` may be the start of a sequence: keep it for the next chunk. */
export function parseInput(text: string): {inputs: Array<Input | TerminalReport>; rest: string} {
	const rest = unfinished.exec(text)?.[0] ?? '';
	const tokens = text.slice(0, text.length - rest.length).match(token) ?? [];
	return {inputs: tokens.map(decode).filter(input => input !== undefined), rest};
}

/** What an unfinished sequence was, once it is clear that no more of it will come. */
export function abandoned(rest: string): Input[] {
	const isOnlyEscapes = [...rest].every(character => character === escape);
	return isOnlyEscapes ? [...rest].map(key => ({key})) : [];
}

/** Whether an input is a character or Enter, which is what pasted text is made of. */
export function isText(input: Input): input is {key: string} {
	return 'key' in input && (input.key === '\r' || printable.test(input.key));
}
