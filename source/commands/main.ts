import {spoken, written} from '../common/message.js';
import {asRefusal} from '../common/refusal.js';
import {parseArguments} from './arguments.js';
import {allFlags} from './flags.js';
import {isSpoken, print, type Runtime, type Installation} from './runtime.js';

async function dispatch(
	argv: readonly string[],
	runtime: Runtime,
	installation: Installation,
): Promise<number> {
	const parsed = await parseArguments(argv, allFlags);
	const [command, ...rest] = parsed.words;
	if (parsed.flags.get('help')?.[0] === 'yes' || command === 'help') {
		const {helpOn} = await import('./help.js');
		const topic = command === 'help' ? rest[0] : command;
		print(runtime.stdout, helpOn(installation.dataFolder, topic));
	} else if (parsed.flags.get('version')?.[0] === 'yes') {
		print(runtime.stdout, [installation.version]);
	} else if (command === 'solve') {
		return (await import('./solve/index.js')).solve({...parsed, words: rest}, runtime, installation);
	} else if (command === 'arena') {
		await (await import('./arena/index.js')).arena({...parsed, words: rest}, runtime, installation);
	} else {
		return (await import('./play.js')).play(parsed, runtime, installation);
	}

	return 0;
}

/** Runs a command line and resolves to its exit code. Each command loads only the code that it needs. */
export async function main(
	argv: readonly string[],
	runtime: Runtime,
	installation: Installation,
): Promise<number> {
	try {
		return await dispatch(argv, runtime, installation);
	} catch (error) {
		const {words} = asRefusal(error);
		print(runtime.stderr, [`maxit: ${isSpoken(runtime) ? spoken(words) : written(words)}`]);
		return 2;
	}
}
