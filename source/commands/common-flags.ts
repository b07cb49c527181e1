import type {Flag} from '../games/options.js';

/** Asks for plain mode. */
export const plainFlag: Flag = {
	name: 'plain',
	about: 'lines of text; for a screen reader, set INK_SCREEN_READER=true',
};

/** Flags of every command. */
export const generalFlags: readonly Flag[] = [
	{name: 'help', aliases: ['h'], about: 'show this help'},
	{name: 'version', aliases: ['v'], about: 'show the version'},
	plainFlag,
	{name: 'color', aliases: ['colour'], about: 'no colour, as with NO_COLOR=1', fallback: 'yes'},
];

/** Fixes a deal. */
export const seedFlag: Flag = {name: 'seed', argument: 'TEXT', about: 'fix the deal and every random choice'};

/** Turns the bell on. */
export const soundFlag: Flag = {name: 'sound', about: 'ring the bell on a win or an illegal move'};

/** Asks for JSON. */
export const jsonFlag: Flag = {name: 'json', about: 'print one JSON object a line'};

/** Flags of every game. The commands that have no use for them let them pass, for the sake of a shell's alias. */
export const playFlags: readonly Flag[] = [seedFlag, soundFlag];
