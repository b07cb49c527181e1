import type {Choices, Flag} from '../games/options.js';
import {Refusal} from '../common/refusal.js';
import {quoted} from '../common/words.js';
import {meant} from './spelling.js';

/** A command line, cut up. */
export type Arguments = {
	readonly words: readonly string[];
	/** Each flag's values by its name, in the order given. */
	readonly flags: ReadonlyMap<string, readonly string[]>;
	/** The flags that no command has, as they were typed. */
	readonly unknown: readonly string[];
};

const switchValues = new Map([
	['yes', true],
	['true', true],
	['no', false],
	['false', false],
]);

function camelCase(name: string): string {
	return name.replaceAll(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

function kebabCase(name: string): string {
	return name.replaceAll(/[A-Z]/g, letter => `-${letter.toLowerCase()}`);
}

/** A lone dash and a negative number are words. */
function looksLikeFlag(token: string): boolean {
	return token.startsWith('-') && token !== '-' && !/^-\d+(\.\d+)?$/.test(token);
}

/** Cuts `--name=value` at its first equals sign. */
function splitFlag(token: string): {spelled: string; value?: string} {
	const equals = token.indexOf('=');
	if (equals < 0) return {spelled: token};
	return {spelled: token.slice(0, equals), value: token.slice(equals + 1)};
}

function findFlag(typed: string, known: readonly Flag[]): Flag | undefined {
	return known.find(({name, aliases = []}) => [name, camelCase(name), ...aliases].includes(typed));
}

function respelledSwitch(name: string, value = 'yes'): string {
	const isOn = switchValues.get(value.toLowerCase());
	if (isOn === undefined) throw new Refusal(`--${name} can't be ${quoted(value)}; use yes or no.`);
	return isOn ? `--${name}` : `--no-${name}`;
}

/**
 * A flag as meow should see it, or undefined if there is no such flag. Left to itself meow takes `--no-` before any
 * name, makes objects of names with dots, and reads a switch's `=yes` as no.
 */
function respelled(token: string, known: readonly Flag[]): string | undefined {
	const {spelled, value} = splitFlag(token);
	const typed = spelled.replace(/^--?/, '');
	// One dash goes with one letter.
	if (!spelled.startsWith('--') && typed.length > 1) return undefined;
	const flag = findFlag(typed, known);
	if (flag) {
		if (!flag.argument) return respelledSwitch(flag.name, value);
		return value === undefined ? `--${flag.name}` : `--${flag.name}=${value}`;
	}

	if (!typed.startsWith('no-') || value !== undefined) return undefined;
	const negated = findFlag(typed.slice('no-'.length), known);
	if (!negated || negated.argument) return undefined;
	return `--no-${negated.name}`;
}

/** What meow gives for a flag, as texts: a switch is `yes` or `no`. */
function textsOf(value: unknown): string[] {
	if (typeof value === 'boolean') return [value ? 'yes' : 'no'];
	return [value].flat().map(String);
}

/** Cuts up a command line. It takes every command's flags, since the command is one of the words. */
export async function parseArguments(typed: readonly string[], known: readonly Flag[]): Promise<Arguments> {
	if (!typed.some(token => token.startsWith('-'))) return {words: typed, flags: new Map(), unknown: []};
	const end = typed.includes('--') ? typed.indexOf('--') : typed.length;
	const tokens = typed.map((token, index) =>
		index < end && looksLikeFlag(token) ? respelled(token, known) : token,
	);
	const argv = tokens.filter(token => token !== undefined);
	const {default: meow} = await import('meow');
	const definitions = known.map(({name, argument}) => {
		const kind = argument ? ({type: 'string', isMultiple: true} as const) : ({type: 'boolean'} as const);
		return [camelCase(name), kind] as const;
	});
	const {input, flags} = meow({
		argv,
		importMeta: import.meta,
		pkg: {name: 'maxit'},
		flags: Object.fromEntries(definitions),
		booleanDefault: undefined,
		autoHelp: false,
		autoVersion: false,
	});

	const given = new Map(Object.entries(flags).map(([name, value]) => [kebabCase(name), textsOf(value)]));
	// meow makes no difference between a flag that is absent and one that lacks its value.
	for (const {name} of known.filter(flag => given.get(flag.name)?.length === 0)) {
		if (argv.includes(`--${name}`)) given.set(name, ['']);
		else given.delete(name);
	}

	return {words: input, flags: given, unknown: typed.filter((_, index) => tokens[index] === undefined)};
}

/** The values of a command's flags. Throws a `Refusal` for any other flag, or one that lacks its value. */
export function choicesOf({flags, unknown}: Arguments, allowed: readonly Flag[], command: string): Choices {
	const names = allowed.map(({name}) => name);
	const ofOtherCommands = [...flags.keys()].filter(name => !names.includes(name)).map(name => `--${name}`);
	const unwanted = unknown[0] ?? ofOtherCommands[0];
	if (unwanted !== undefined) {
		const {spelled} = splitFlag(unwanted);
		const near = meant(spelled.replace(/^-+/, ''), names);
		const advice = near ? `did you mean --${near}?` : `see ${command} --help.`;
		throw new Refusal(`${quoted(spelled)} is not a flag of "${command}"; ${advice}`);
	}

	for (const [name, values] of flags) {
		const flag = allowed[names.indexOf(name)]!;
		const spelled = `--${name}`;
		if (new Set(values).size > 1 && !flag.repeatable)
			throw new Refusal(`${spelled} is given twice; keep one.`);
		// A size that is missing is no error: the board gets the usual one.
		if (values.includes('') && !['size', 'moves'].includes(name)) {
			throw new Refusal(`${spelled} needs a value: ${spelled} ${flag.argument}.`);
		}
	}

	return Object.fromEntries([...flags].map(([name, values]) => [name, values[0]]));
}

/** Throws a `Refusal` if there are words left over. */
export function refuseExtra(words: readonly string[], command: string): void {
	const extra = words[0];
	if (extra !== undefined) throw new Refusal(`${quoted(extra)} is one word too many; see ${command} --help.`);
}
