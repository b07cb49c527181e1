import {EventEmitter} from 'node:events';
import xterm from '@xterm/headless';
import {vi} from 'vitest';

/** A process with a terminal, as far as the full screen can tell. `screen()` is what an emulator would show. */
export function fakeProcess({columns = 80, rows = 24, platform = 'linux', env = {}, answers = true} = {}) {
	const emulator = new xterm.Terminal({
		cols: columns || 80,
		rows: rows || 24,
		allowProposedApi: true,
		convertEol: true,
	});
	const fake = Object.assign(new EventEmitter(), {
		platform,
		pid: 42,
		env,
		written: '',
		kill: vi.fn(),
		exit: vi.fn(),
	});
	const write = text => {
		fake.written += text;
		emulator.write(text);
	};

	fake.stdout = Object.assign(new EventEmitter(), {isTTY: true, columns, rows, write});
	fake.stderr = {write};
	fake.stdin = Object.assign(new EventEmitter(), {
		isTTY: true,
		setRawMode: raw => (fake.stdin.isRaw = raw),
		setEncoding: () => fake.stdin,
	});
	fake.type = text => fake.stdin.emit('data', text);
	if (answers) {
		// As in a real terminal, the answer waits until somebody reads it.
		emulator.onData(answer => {
			if (fake.stdin.listenerCount('data') > 0) fake.type(answer);
			else fake.stdin.on('newListener', name => name === 'data' && queueMicrotask(() => fake.type(answer)));
		});
	}

	fake.screen = async () => {
		await new Promise(resolve => emulator.write('', resolve));
		const buffer = emulator.buffer.active;
		return Array.from({length: buffer.length}, (_, row) =>
			buffer.getLine(row).translateToString(true).trimEnd(),
		)
			.join('\n')
			.trimEnd();
	};

	return fake;
}
