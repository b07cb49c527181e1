import {EventEmitter} from 'node:events';
import {setImmediate} from 'node:timers/promises';
import {stripVTControlCharacters} from 'node:util';
import chalk from 'chalk';
import {useApp} from 'ink';
import {render} from 'ink-testing-library';
import {expect, onTestFinished, vi} from 'vitest';
import {dealer} from '../../source/app/dealer.js';
import {Store} from '../../source/storage/store.js';
import {App} from '../../source/ui/app.js';
import {Notices} from '../../source/ui/notices.js';
import {engine as inlineEngine} from './matches.js';
import {scratch} from './scratch.js';

const settle = async () => {
	for (let turn = 0; turn < 6; turn++) await setImmediate();
};

/** The app on ink-testing-library's screen, with a stand-in for the window and the mouse. */
export async function show(
	first,
	{
		columns = 80,
		rows = 24,
		colour = true,
		folder = scratch(),
		engine = inlineEngine,
		frameMs = 1,
		botFor = () => undefined,
	} = {},
) {
	chalk.level = colour ? 2 : 0;
	const events = new EventEmitter().setMaxListeners(0);
	const on = name => listener => {
		events.on(name, listener);
		return () => events.off(name, listener);
	};

	// The clock moves only in the pauses between presses, so that what counts as one word is the same on any machine.
	let paused = 0;
	performance.now = () => paused;
	onTestFinished(() => void delete performance.now);

	let size = {columns, rows};
	const notices = new Notices();
	const notify = notice => notices.show(notice);
	const store = new Store(folder, notify);
	onTestFinished(() => store.flush());
	const services = {
		surface: {size: () => size, onResize: on('resize'), onClick: on('click')},
		store,
		engine,
		notices,
		deal: dealer('seed', {engine, notify, played: async () => store.entries()}),
		botFor,
		farewell: new Map(),
		ring: vi.fn(),
		pace: {reply: 0, frame: frameMs},
	};

	// The library gives no way to see an exit, so the context's own function is watched.
	const exit = vi.fn();
	function Watched() {
		useApp().exit = exit;
		return <App services={services} first={first} />;
	}

	const ink = render(<Watched />);
	onTestFinished(() => ink.unmount());
	await settle();

	const screen = {
		...services,
		exit,
		get styled() {
			return ink.lastFrame();
		},
		get text() {
			return stripVTControlCharacters(ink.lastFrame());
		},
		/** Presses keys, with a pause after each. A text that is no escape sequence is typed a character at a time. */
		async press(...keys) {
			for (const key of keys) {
				for (const one of key.startsWith('\u001B') ? [key] : key) {
					ink.stdin.write(one);
					await settle();
				}

				paused += 2000;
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
export const showMatch = async (match, options) => show({screen: 'play', match}, options);

/** The app on a match's last position, as if the match had been started from the menu. */
export async function showFromMenu(match, options) {
	const last = match.moves.at(-1);
	const screen = await showMatch({...match, moves: match.moves.slice(0, -1)}, options);
	await screen.press('\u001B', '\r', `${last}\r`);
	return screen;
}

/** An engine that never answers. */
export const silent = async () => new Promise(() => undefined);
