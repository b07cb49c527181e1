import type {Choices, Option} from '../games/options.js';
import {Refusal} from '../games/refusal.js';
import {quoted} from '../games/words.js';
import {meant} from './spelling.js';

/** A command-line flag. Without an `argument` it is a switch, whose value is `yes` or `no`. */
export type Flag = Pick<Option, 'name' | 'aliases' | 'argument' | 'about' | 'fallback'> & {
	readonly repeatable?: boolean;
};

/** A command line, cut up. */
export type Arguments = {
	readonly words: readonly string[];
	/** Each flag's values by its name, in the order given. */
	readonly flags: ReadonlyMap<string, readonly string[]>;
};

/** Cuts up a command line. It takes every command's flags, since the command is one of the words. */
export async function parseArguments(argv: readonly string[], known: readonly Flag[]): Promise<Arguments> {
	if (argv.length === 0) return {words: [], flags: new Map()};
	const {default: meow} = await import('meow');
	const camelCase = (name: string): string =>
		name.replaceAll(/-(.)/g, (_, letter: string) => letter.toUpperCase());
	const definitions = known.map(({name, aliases = [], argument}) => {
		const kind = argument ? ({type: 'string', isMultiple: true} as const) : ({type: 'boolean'} as const);
		return [camelCase(name), Object.assign({aliases: [...aliases]}, kind)] as const;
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
	for (const {name, aliases = []} of known.filter(flag => given.get(flag.name)?.length === 0)) {
		if ([name, ...aliases].some(spelled => argv.includes(`--${spelled}`))) given.set(name, ['']);
		else given.delete(name);
	}

	return {words: input, flags: given};
}

/** The values of a command's flags. Throws a `Refusal` for any other flag, or one that lacks its value. */
export function choicesOf({flags}: Arguments, allowed: readonly Flag[], command: string): Choices {
	for (const [name, values] of flags) {
		const flag = allowed.find(one => one.name === name);
		const spelled = `${name.length > 1 ? '--' : '-'}${name}`;
		if (!flag) {
			const near = meant(
				name,
				allowed.map(one => one.name),
			);
			throw new Refusal(
				`${quoted(spelled)} is not a flag of "${command}"; ${near ? `did you mean --${near}?` : `see ${command} --help.`}`,
			);
		}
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
