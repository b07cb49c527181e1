import {EventEmitter} from 'node:events';
import {stripVTControlCharacters} from 'node:util';
import chalk from 'chalk';
import {render} from 'ink-testing-library';
import {expect, onTestFinished, vi} from 'vitest';
import {keyForInk} from '../../source/terminal/mount.js';
import {FullScreen} from '../../source/ui/front-end.js';
import {Notices} from '../../source/ui/notices.js';
import {newApp, playing, settle} from './session.js';

/** The app on ink-testing-library's screen, with a stand-in for the window and the mouse. `first` makes its first flow. */
export async function show(first, {columns = 80, rows = 24, colour = true, frameMs = 1, ...options} = {}) {
	chalk.level = colour ? 2 : 0;
	const events = new EventEmitter().setMaxListeners(0);
	const on = name => listener => {
		events.on(name, listener);
		return () => events.off(name, listener);
	};

	let size = {columns, rows};
	const notices = new Notices();
	const app = newApp({...options, notify: notice => notices.show(notice)});
	const surface = {size: () => size, onResize: on('resize'), onClick: on('click'), onPaste: on('paste')};
	app.open(first(app));
	const ink = render(<FullScreen services={{app, surface, notices, frameMs}} />);
	onTestFinished(() => ink.unmount());
	await settle();

	const screen = {
		...app.session,
		app,
		notices,
		get ended() {
			return app.snapshot().ended;
		},
		get styled() {
			// As it exits, Ink writes a line break and then nothing, neither of which is a frame.
			return ink.frames.findLast(frame => frame.trim() !== '');
		},
		get text() {
			return stripVTControlCharacters(screen.styled);
		},
		/** Presses keys. A text that is no escape sequence is typed a character at a time. */
		async press(...keys) {
			for (const key of keys) {
				for (const one of key.startsWith('\u001B') ? [key] : key) {
					ink.stdin.write(keyForInk(one));
					await settle();
				}
			}
		},
		/** Clicks the last place that shows a text, or some cells to the right of it. */
		async click(text, offset = 0) {
			const lines = screen.text.split('\n');
			const y = lines.findLastIndex(line => line.includes(text));
			expect(screen.text).toContain(text);
			events.emit('click', {x: lines[y].lastIndexOf(text) + offset, y});
			await settle();
		},
		/** Pastes a text, on a screen that takes one whole. */
		async paste(text) {
			expect(events.emit('paste', text)).toBe(true);
			await settle();
		},
		async resize(newColumns, newRows) {
			size = {columns: newColumns, rows: newRows};
			events.emit('resize');
			await settle();
		},
		async until(wanted) {
			await vi.waitFor(() => expect(screen.text).toMatch(wanted), {timeout: 30_000, interval: 5});
			await settle();
		},
	};
	return screen;
}

/** The app, launched straight into a match. */
export const showMatch = async (match, options) => show(playing(match), options);

/** The app on a match that was started from the menu. */
export const showFromMenu = async (match, options) => show(playing(match, {}), options);
