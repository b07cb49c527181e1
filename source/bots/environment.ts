const secretFlag = /--(?:seed|secret)\b/;
/** npm passes on a script's text and its own flags, and the others hold a whole command line. */
const commandLines =
	/^(npm_(lifecycle_script|config_(argv|call|seed|secret)|package_scripts_.*)|SUDO_COMMAND|SSH_ORIGINAL_COMMAND)$/i;
/** A value that is shorter, such as `1`, is likely to equal a seed by chance. */
const shortestTelling = 4;

/** The values of the secret flags on a command line, given as `--seed 1` or as `--seed=1`. */
function secretsOf(argv: readonly string[]): Array<string | undefined> {
	return argv.flatMap((word, index) => {
		if (word.search(secretFlag) !== 0) return [];
		const equals = word.indexOf('=');
		return equals === -1 ? [argv[index + 1]] : [word.slice(equals + 1)];
	});
}

/** An environment without the variables that could give away the seed or the secret of a command line. */
export function botEnvironment(env: NodeJS.ProcessEnv, argv: readonly string[]): NodeJS.ProcessEnv {
	const secrets = secretsOf(argv);

	function isKept(name: string, value = ''): boolean {
		// With FORCE_COLOR, Node would put escape codes round a guess that is printed as a number.
		if (name === 'FORCE_COLOR') return false;
		if (commandLines.test(name) || secretFlag.test(value)) return false;
		if (!secrets.includes(value)) return true;
		return value.length < shortestTelling && !/seed/i.test(name);
	}

	return Object.fromEntries(Object.entries(env).filter(([name, value]) => isKept(name, value)));
}
