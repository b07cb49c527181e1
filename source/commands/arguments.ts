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

const camelCase = (name: string): string =>
	name.replaceAll(/-(.)/g, (_, letter: string) => letter.toUpperCase());
const switchValues = new Map([
	...['yes', 'true'].map(word => [word, true] as const),
	...['no', 'false'].map(word => [word, false] as const),
]);

/**
 * A flag as meow should see it, or undefined if there is no such flag. Left to itself meow takes `--no-` before any
 * name, makes objects of names with dots, and reads a switch's `=yes` as no.
 */
function respelled(token: string, known: readonly Flag[]): string | undefined {
	const [, dashes, typed, value] = /^(--?)([^=]*)(?:=([^]*))?$/.exec(token) as unknown as [
		string,
		string,
		string,
		string?,
	];
	const named = (wanted: string): Flag | undefined =>
		known.find(({name, aliases = []}) => [name, camelCase(name), ...aliases].includes(wanted));
	if (dashes === '-' && typed.length > 1) return undefined;
	const flag = named(typed);
	if (flag?.argument) return `--${flag.name}${value === undefined ? '' : `=${value}`}`;
	const negated = typed.startsWith('no-') && value === undefined ? named(typed.slice(3)) : undefined;
	if (!flag) return negated && !negated.argument ? `--no-${negated.name}` : undefined;
	const on = switchValues.get(value?.toLowerCase() ?? 'yes');
	if (on === undefined) throw new Refusal(`--${flag.name} can't be ${quoted(value!)}; use yes or no.`);
	return `--${on ? '' : 'no-'}${flag.name}`;
}

/** Cuts up a command line. It takes every command's flags, since the command is one of the words. */
export async function parseArguments(typed: readonly string[], known: readonly Flag[]): Promise<Arguments> {
	if (!typed.some(token => token.startsWith('-'))) return {words: typed, flags: new Map(), unknown: []};
	const end = typed.includes('--') ? typed.indexOf('--') : typed.length;
	const tokens = typed.map((token, index) =>
		index < end && /^-(?!$|\d+(\.\d+)?$)/.test(token) ? respelled(token, known) : token,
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

	const text = (value: unknown): string => (value === true ? 'yes' : value === false ? 'no' : String(value));
	const kebabCase = (name: string): string => name.replaceAll(/[A-Z]/g, letter => `-${letter.toLowerCase()}`);
	const given = new Map(
		Object.entries(flags).map(([name, value]) => [kebabCase(name), [value].flat().map(text)]),
	);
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
	const [stranger] = [
		...unknown,
		...[...flags.keys()].filter(name => !names.includes(name)).map(name => `--${name}`),
	];
	if (stranger !== undefined) {
		const [spelled] = stranger.split('=') as [string];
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
export function refuseExtra([extra]: readonly string[], command: string): void {
	if (extra !== undefined) throw new Refusal(`${quoted(extra)} is one word too many; see ${command} --help.`);
}
