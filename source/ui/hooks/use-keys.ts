import {useInput, type Key} from 'ink';

const names: ReadonlyArray<[keyof Key, string]> = [
	['upArrow', 'up'],
	['downArrow', 'down'],
	['leftArrow', 'left'],
	['rightArrow', 'right'],
	['home', 'home'],
	['end', 'end'],
	['pageUp', 'pageup'],
	['pageDown', 'pagedown'],
	['return', 'enter'],
	['escape', 'escape'],
	['backspace', 'backspace'],
	['delete', 'backspace'],
];

const viKeys: Readonly<Record<string, string>> = {h: 'left', j: 'down', k: 'up', l: 'right'};

/** The arrow that a key stands for, or else the key itself. */
export function asArrow(key: string): string {
	return viKeys[key] ?? key;
}

/** Whether a key is a character, rather than one with a name. */
export function isCharacter(key: string): boolean {
	return !/^[a-z-]{2,}$/.test(key);
}

function nameOf(input: string, key: Key): string {
	if (key.tab) return key.shift ? 'backtab' : 'tab';
	const named = names.find(([flag]) => key[flag]);
	if (named) return named[1];
	return key.ctrl ? `ctrl-${input}` : input.toLowerCase();
}

/** Calls back with each key: a name such as `up`, `enter` or `ctrl-n`, or else the character in lower case. And as it was typed. */
export function useKeys(onKey: (key: string, typed: string) => void): void {
	useInput((input, key) => onKey(nameOf(input, key), input));
}
