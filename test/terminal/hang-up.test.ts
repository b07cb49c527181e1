import {EventEmitter} from 'node:events';
import {closeSync} from 'node:fs';
import {isatty} from 'node:tty';
import {expect, test, vi} from 'vitest';
import {guardAgainstHangUp} from '../../source/terminal/hang-up.js';

vi.mock('node:tty', () => ({isatty: vi.fn()}));
vi.mock('node:fs', async original => ({...(await original()), closeSync: vi.fn()}));

test('only a terminal that has gone is closed, and makes the exit a hang-up', () => {
	const fake = Object.assign(new EventEmitter(), {exitCode: 0});
	isatty.mockImplementation(descriptor => descriptor !== 1);
	guardAgainstHangUp(fake);
	fake.emit('exit');
	expect([fake.exitCode, closeSync.mock.calls]).toEqual([0, []]);
	isatty.mockReturnValue(false);
	fake.emit('exit');
	expect([fake.exitCode, closeSync.mock.calls]).toEqual([129, [[0], [2]]]);
});
