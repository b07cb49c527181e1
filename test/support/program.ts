import {existsSync, readdirSync} from 'node:fs';
import path from 'node:path';
import {split} from 'shlex';
import {expect, onTestFinished} from 'vitest';
import {Pty} from './pty.js';

/** The built program in a pty, ended with the test. */
export function launch(command, options) {
	const program = new Pty(split(command), options);
	onTestFinished(() => program.stop());
	return program;
}

/** The saves on a shelf, under a home folder. */
export function savesIn(program, shelf) {
	const folder = path.join(program.dataFolder, shelf);
	const names = existsSync(folder) ? readdirSync(folder) : [];
	return names
		.filter(name => name.endsWith('.json'))
		.sort()
		.map(name => path.join(folder, name));
}

/** Checks that every mode that the program set is off again. */
export function expectRestored({terminal, output}, modes = {}) {
	expect(terminal.buffer.active.type).toBe('normal');
	expect(terminal.modes).toMatchObject({
		mouseTrackingMode: 'none',
		wraparoundMode: true,
		bracketedPasteMode: false,
		...modes,
	});
	expect(output.lastIndexOf('\u001B[?25h')).toBeGreaterThan(output.lastIndexOf('\u001B[?25l'));
}
