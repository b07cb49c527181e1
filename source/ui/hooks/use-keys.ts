import {useInput, type Key} from 'ink';

// Ink reports Backspace as `delete`.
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

/** Calls back with each key: a name such as `up`, `enter` or `ctrl-n`, or else the character in lower case. And as it was typed. */
export function useKeys(onKey: (key: string, typed: string) => void): void {
	useInput((input, key) => {
		if (key.tab) onKey(key.shift ? 'backtab' : 'tab', '');
		else
			onKey(names.find(([flag]) => key[flag])?.[1] ?? (key.ctrl ? 'ctrl-' : '') + input.toLowerCase(), input);
	});
}
