import {longestSearchMs} from '../search/deadline.js';
import {Refusal} from '../common/refusal.js';
import {capitalised, listed, quoted, range} from '../common/words.js';

/** A game's settings by option name, as they are spelled on the command line. */
export type Choices = Readonly<Record<string, string | undefined>>;

/** One setting of an option, as the set-up screen offers it. */
export type Value = {readonly value: string; readonly label: string; readonly help: string};

/** A setting of a game. Its flag, its row in the set-up screen and its line in `--help` all come from this. */
export type Option = {
	readonly name: string;
	readonly aliases?: readonly string[];
	/** What follows the flag in `--help`. Without one, the flag is a switch: `--no-NAME` gives `no`. */
	readonly argument?: string;
	readonly about: string;
	readonly label: string;
	/** What the set-up screen offers. An option with none is a flag only. */
	readonly values: readonly Value[];
	readonly fallback?: string;
	/** Where the set-up screen starts, if not at the fallback. */
	readonly preset?: string;
	/** Whether it has any bearing, given the other choices. A menu leaves it out where it has none. */
	readonly appliesTo?: (choices: Choices) => boolean;
	/** Few people change it, so the set-up screen keeps it under "More". */
	readonly advanced?: boolean;
	/** The question put to a player whose flags leave this open. */
	readonly question?: string;
	/** It fixes one deal, so the next game goes without it. */
	readonly once?: boolean;
	/** A game with it counts as assisted. */
	readonly assists?: boolean;
	/** `--bot` gives it the value `bot`, which no menu offers. */
	readonly seatsBot?: boolean;
	/** Checks and tidies a flag's text, where more than `values` is allowed. Throws a `Refusal`. */
	readonly read?: (text: string) => string;
};

/** A command-line flag. Without an `argument` it is a switch, whose value is `yes` or `no`. */
export type Flag = Pick<Option, 'name' | 'aliases' | 'argument' | 'about' | 'fallback'> & {
	readonly repeatable?: boolean;
};

function oneOf(name: string, allowed: readonly string[], text: string): string {
	const value = text.trim().toLowerCase();
	if (allowed.includes(value)) return value;
	throw new Refusal(`--${name} can't be ${quoted(text)}; use ${listed(allowed)}.`);
}

/** The value that some text gives an option, or a `Refusal`. */
export function readOption({name, values, read, seatsBot}: Option, text: string): string {
	if (seatsBot && text === 'bot') return text;
	const allowed = values.map(({value}) => value);
	return read?.(text) ?? oneOf(name, allowed, text);
}

/** Checks the given choices and fills in the rest. */
export function settle(options: readonly Option[], given: Choices): Choices {
	const settled: Record<string, string> = {};
	for (const option of options) {
		const text = given[option.name];
		const value = text === undefined ? option.fallback : readOption(option, text);
		if (value !== undefined) settled[option.name] = value;
	}

	return settled;
}

/** The options that a menu offers. */
export function offered(options: readonly Option[]): Option[] {
	return options.filter(({values}) => values.length > 0);
}

/** Where a menu starts: for each option, the first value on offer from some choices, or else its usual one. */
export function firstChoices(options: readonly Option[], ...wanted: Choices[]): Choices {
	function first({name, values, preset, fallback}: Option): string | undefined {
		const candidates = [...wanted.map(choices => choices[name]), preset, fallback];
		return candidates.find(candidate => values.some(({value}) => value === candidate));
	}

	return Object.fromEntries(offered(options).map(option => [option.name, first(option)]));
}

/** The value on offer that a menu's choices give an option. */
export function valueOf({name, values}: Option, choices: Choices): Value {
	return values.find(({value}) => value === choices[name])!;
}

/** The options that have a question and no given choice. */
export function openQuestions(options: readonly Option[], given: Choices): Option[] {
	return options.filter(({name, question}) => question !== undefined && given[name] === undefined);
}

/** The number that some text spells, if it is a whole one within the limits. */
export function wholeNumber(text: string, least: number, most: number): number | undefined {
	const number = Number(text);
	return /^\s*\d+\s*$/.test(text) && number >= least && number <= most ? number : undefined;
}

/** Checks a flag's text as a whole number in a range. */
export function readCount(name: string, least: number, most: number): (text: string) => string {
	return text => {
		const number = wholeNumber(text, least, most);
		if (number !== undefined) return String(number);
		throw new Refusal(`--${name} can't be ${quoted(text)}; use a whole number from ${least} to ${most}.`);
	};
}

/** An option that takes any whole number within limits. */
export function countOption(
	name: string,
	[least, most]: [number, number],
	usual: number,
	help: string,
): Option {
	return {
		name,
		argument: 'N',
		about: `${least} to ${most}`,
		label: capitalised(name),
		values: range(least, most).map(count => ({value: String(count), label: String(count), help})),
		fallback: String(usual),
		read: readCount(name, least, most),
	};
}

/** Values whose labels are their own names, from a line of help for each. */
export function described(help: Readonly<Record<string, string>>): Value[] {
	return Object.entries(help).map(([value, line]) => ({value, label: capitalised(value), help: line}));
}

/** The choice of opponent, from a line on how each level plays this game. */
export function opponentOption(help: Readonly<Record<string, string>>): Option {
	const values = described({...help, human: 'Two people at one keyboard.'});
	const names = values.map(({value}) => value);
	return {
		name: 'opponent',
		argument: 'NAME',
		about: listed(names),
		label: 'Opponent',
		values,
		fallback: 'smart',
		seatsBot: true,
		read: text => oneOf('opponent', names, text.replace(/^\s*dumb\s*$/i, 'random')),
	};
}

/** The time for an expert's move or a hint, in milliseconds, unless the player chooses another. */
export const usualThinkMs = 1000;

/** The time that the engine may take. */
export const thinkOption: Option = {
	name: 'think',
	argument: 'MS',
	about: "the expert's or a hint's time, in milliseconds",
	label: 'Thinking time',
	advanced: true,
	values: [0.25, 1, 3, 10].map(seconds => ({
		value: String(seconds * 1000),
		label: `${seconds} s`,
		help: 'The longest that the expert or a hint may take.',
	})),
	fallback: String(usualThinkMs),
	read: readCount('think', 1, longestSearchMs),
};
