import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {beforeEach, inject, onTestFinished} from 'vitest';
import {bin, environment} from '../support/pty.js';
import {scratch, scratchFile} from '../support/scratch.js';

const {user, home, env} = inject('windows');
const windowsHome = `C:\\users\\${user}`;

/** The Windows user's home, as Linux names it. The program is in its folder `maxit`. */
export {home};

/** Where docs/files.md says that the saves go. */
export const dataFolder = path.join(home, 'AppData/Local/maxit/Data');

/** The flag that gives an older Node the built-ins of a newer one. */
export const polyfills = env.NODE_OPTIONS;

beforeEach(() => rmSync(dataFolder, {recursive: true, force: true}));

/** Writes a file in the user's home, and gives its path on Windows. */
export function homeFile(name, content) {
	const file = path.join(home, name);
	mkdirSync(path.dirname(file), {recursive: true});
	writeFileSync(file, content);
	return path.win32.join(windowsHome, name);
}

/** Starts a process, which is ended with the test. Its streams are files, since Node can't use a Unix pipe in Wine. */
function start([program, ...args], input, options) {
	const files = [input, '', ''].map(content => scratchFile(content));
	const stdio = files.map(file => openSync(file, 'r+'));
	const child = spawn(program, args, {...options, stdio});
	for (const descriptor of stdio) closeSync(descriptor);

	const output = () => ({stdout: readFileSync(files[1], 'utf8'), stderr: readFileSync(files[2], 'utf8')});
	const ended = once(child, 'exit').then(([status]) => ({status, ...output()}));
	async function kill() {
		child.kill('SIGKILL');
		await ended;
	}

	onTestFinished(kill);
	return {output, ended, kill};
}

/** Starts the program on Windows, in the user's home. */
export function startOnWindows(args, {input = '', nodeFlags = [], variables = {}} = {}) {
	const node = ['wine', 'C:\\nodejs\\node.exe', ...nodeFlags];
	return start([...node, `${windowsHome}\\maxit\\cli.cjs`, ...args], input, {
		cwd: home,
		env: {...env, ...variables},
	});
}

/** Starts the program on Linux, in a new home. */
export function startOnLinux(args, {input = ''} = {}) {
	return start([process.execPath, bin, ...args], input, {env: environment(scratch())});
}

/** Runs the program to its end on Windows. */
export const onWindows = async (args, options) => startOnWindows(args, options).ended;

/** Runs the program to its end on Linux. */
export const onLinux = async (args, options) => startOnLinux(args, options).ended;

/** Lines as Windows ends them. */
export const lines = (...texts) => texts.map(text => `${text}\r\n`).join('');

/**
 * Options under which the program takes these lines for a person's, and so saves the game.
 * Wine's own console won't do: now and then it never gives Node a line, whatever the script.
 */
export function typed(...texts) {
	return {
		input: lines(...texts),
		nodeFlags: ['--require', homeFile('typed.cjs', 'process.stdin.isTTY = true;')],
	};
}

/** What a run that went well has. */
export const success = {status: 0, stderr: ''};
