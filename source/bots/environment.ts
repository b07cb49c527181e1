const secretFlag = /--(?:seed|secret)\b/;
/** npm passes on a script's text and its own flags, and the others hold a whole command line. */
const commandLines =
	/^(npm_(lifecycle_script|config_(argv|call|seed|secret)|package_scripts_.*)|SUDO_COMMAND|SSH_ORIGINAL_COMMAND)$/i;
/** A value that is shorter, such as `1`, is likely to equal a seed by chance. */
const shortestTelling = 4;

/** An environment without the variables that could give away the seed or the secret of a command line. */
export function botEnvironment(env: NodeJS.ProcessEnv, argv: readonly string[]): NodeJS.ProcessEnv {
	const secrets = argv.flatMap((word, index) =>
		word.search(secretFlag) === 0 ? [/=(.*)/s.exec(word)?.[1] ?? argv[index + 1]] : [],
	);
	const tells = (name: string, value = ''): boolean =>
		commandLines.test(name) ||
		secretFlag.test(value) ||
		(secrets.includes(value) && (value.length >= shortestTelling || /seed/i.test(name)));
	// With FORCE_COLOR, Node would put escape codes round a guess that is printed as a number.
	return Object.fromEntries(
		Object.entries(env).filter(([name, value]) => name !== 'FORCE_COLOR' && !tells(name, value)),
	);
}
