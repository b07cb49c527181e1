import type {Point} from './surface.js';

/** One thing that the player did: a key in the form that Ink knows best, a click, or a job-control key. */
export type Input = {key: string} | {click: Point} | {control: 'interrupt' | 'suspend' | 'repaint'};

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

/** Sequences by their ending, without modifiers. Ink throws on some of the others, so they are dropped. */
// prettier-ignore
const sequences: Readonly<Record<string, string>> = {
	A: '[A', B: '[B', C: '[C', D: '[D', Z: '[Z', H: '[H', F: '[F',
	'1~': '[H', '7~': '[H', '4~': '[F', '8~': '[F', '3~': '[3~',
};

/* eslint-disable no-control-regex -- Terminal input is made of control characters. */
// In order: an old-style mouse report, a Linux console function key, any other sequence, one character.
const token = /\u001B\[M[^]{3}|\u001B\[\[[A-E]|\u001B\[[0-?]*[ -/]*[@-~]|\u001BO[@-~]|\r\n|[^]/gu;
const unfinished = /\u001B(O|\[M[^]{0,2}|\[\[|\[[0-?]{0,32})?$/u;
/* eslint-enable no-control-regex */
// Not controls, nor what has no shape of its own, such as a joiner or an accent.
const printable = /^[^\p{C}\p{M}\p{Zl}\p{Zp}]$/u;

function decodeSequence(body: string): Input | undefined {
	const [, x, y] = /^\[<0;(\d+);(\d+)M$/.exec(body) ?? [];
	if (x !== undefined) return {click: {x: Number(x) - 1, y: Number(y) - 1}};
	if (body === 'OM') return {key: '\r'};
	const known = sequences[body.slice(1).replace(/^1;\d+(?=[A-Z])|;\d+(?=~)/, '')];
	return known === undefined ? undefined : {key: escape + known};
}

function decode(text: string): Input | undefined {
	if (text.length > 1 && text.startsWith(escape)) return decodeSequence(text.slice(1));
	return plainKeys[text] ?? (printable.test(text) ? {key: text} : undefined);
}

/** Cuts terminal input into single inputs. `rest` may be the start of a sequence: keep it for the next chunk. */
export function parseInput(text: string): {inputs: Input[]; rest: string} {
	const rest = unfinished.exec(text)?.[0] ?? '';
	const tokens = text.slice(0, text.length - rest.length).match(token) ?? [];
	return {inputs: tokens.flatMap(one => decode(one) ?? []), rest};
}

/** What an unfinished sequence was, once it is clear that no more of it will come. */
export function abandoned(rest: string): Input[] {
	return rest === escape ? [{key: escape}] : [];
}
