import {isOffered, type Action} from '../app/action.js';

/** What some keys do: an action of the app, or something of the screen's own such as moving a cursor. */
export type Binding = {
	/** By the names of `useKeys`. A binding with none only tells of keys that a list or a board takes. */
	readonly keys: readonly string[];
	/** The key as the bar shows it, and what it does. Without it, the bar does not show the binding. */
	readonly label?: readonly [key: string, use: string];
	/** It leaves the bar only after the others, where the window is too narrow for all. */
	readonly main?: boolean;
	readonly run?: () => void;
};

/** A row of the table of keys in the help. */
export type KeyHelp = readonly [keys: string, use: string];

const keyNames: Readonly<Record<string, string>> = {
	escape: 'Esc',
	enter: 'Enter',
	left: '←',
	right: '→',
	home: 'Home',
	end: 'End',
	'ctrl-n': 'Ctrl-N',
	'ctrl-r': 'Ctrl-R',
};

const nameOf = (key: string): string => keyNames[key] ?? key;

/** An action on its keys. */
export function bindingOf(action: Action, run: () => void): Binding {
	const {keys, label, bar} = action;
	return {keys, label: isOffered(action) ? [nameOf(keys[0]!), label] : undefined, main: bar === 'main', run};
}

/** An action's row in the help. */
export function keyHelpOf({keys, label, help = label}: Action): KeyHelp {
	return [keys.map(nameOf).join('  '), help];
}
