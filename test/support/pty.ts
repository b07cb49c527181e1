import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import {eastAsianWidth} from 'get-east-asian-width';
import {scratch} from './scratch.js';

/** The built program. */
export const bin = path.resolve(import.meta.dirname, '../../dist/cli.cjs');

/** A clean environment whose saves go to `home`. */
export const environment = (home, extra = {}) => ({
	PATH: process.env.PATH,
	HOME: home,
	TERM: 'xterm-256color',
	LANG: 'C.UTF-8',
	...extra,
});

/** Where the program keeps its data, under a home folder. */
export const dataFolderIn = home =>
	path.join(home, process.platform === 'darwin' ? 'Library/Application Support' : '.local/share', 'maxit');

/** A program in a real pty, with an emulator that shows what a person would see. */
export class Pty {
	/** Everything that the program has written. */
	output = '';
	ended = false;

	constructor(
		args = [],
		{columns = 80, rows = 24, home = scratch(), env = {}, command = [process.execPath, bin], lagMs = 0} = {},
	) {
		this.home = home;
		this.dataFolder = dataFolderIn(home);
		this.terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
		this.child = pty.spawn(command[0], [...command.slice(1), ...args], {
			cols: columns,
			rows,
			env: environment(home, env),
		});
		this.child.onData(data => {
			this.output += data;
			this.terminal.write(data);
		});
		this.terminal.onData(async answer => {
			if (lagMs > 0) await sleep(lagMs);
			if (!this.ended) this.child.write(answer);
		});
		this.exited = new Promise(resolve => {
			this.child.onExit(result => {
				this.ended = true;
				this.terminal.write('', () => resolve(result));
			});
		});
	}

	/** The lines of the screen on show; on the ordinary screen, the scrollback too. */
	get lines() {
		const buffer = this.terminal.buffer.active;
		return Array.from({length: buffer.length}, (_, row) =>
			buffer.getLine(row).translateToString(true).trimEnd(),
		);
	}

	get text() {
		return this.lines.join('\n');
	}

	/** Makes the emulator one with no alternate screen, as GNU screen is by default. */
	withoutAlternateScreen() {
		for (const final of 'hl')
			this.terminal.parser.registerCsiHandler({prefix: '?', final}, ([mode]) => mode === 1049);
		return this;
	}

	/** Makes the emulator one that draws symbols of ambiguous width in two cells. */
	withWideSymbols() {
		const wcwidth = code => eastAsianWidth(code, {ambiguousAsWide: true});
		this.terminal.unicode.register({version: 'wide', wcwidth, charProperties: code => wcwidth(code) << 1});
		this.terminal.unicode.activeVersion = 'wide';
		return this;
	}

	/** Closes the terminal's end of the pty, as closing its window does. */
	hangUp() {
		this.child._socket.destroy();
	}

	type(keys) {
		this.child.write(keys);
	}

	/** The mouse report for a press and a release on the first place where the screen has this text. */
	click(text) {
		const y = this.lines.findIndex(line => line.includes(text));
		if (y < 0) throw new Error(`No "${text}" on:\n${this.text}`);
		const place = `${this.lines[y].indexOf(text) + 1};${y + 1}`;
		this.type(`\u001B[<0;${place}M\u001B[<0;${place}m`);
	}

	resize(columns, rows) {
		this.terminal.resize(columns, rows);
		this.child.resize(columns, rows);
	}

	/** Waits until the screen has some text, matches a pattern or passes a check, and no frame is half drawn. */
	async until(wanted) {
		const isMet = () => {
			if (this.terminal.modes.synchronizedOutputMode && !this.ended) return false;
			if (typeof wanted === 'function') return wanted();
			return typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text);
		};

		for (const deadline = Date.now() + 30_000; !isMet(); await sleep(5)) {
			if (Date.now() > deadline) throw new Error(`Never saw ${wanted} on:\n${this.text}`);
		}
	}

	async press(keys, wanted) {
		this.type(keys);
		await this.until(wanted);
	}

	async stop() {
		if (!this.ended) this.child.kill('SIGKILL');
		await this.exited;
	}
}
