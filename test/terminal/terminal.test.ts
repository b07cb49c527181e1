import {expect, test, vi} from 'vitest';
import {prepareEnvironment} from '../../source/terminal/environment.js';
import {Terminal} from '../../source/terminal/terminal.js';
import {fakeProcess} from '../support/fake-process.js';

function opened(options) {
	const fake = fakeProcess(options);
	const terminal = new Terminal(fake);
	fake.stdout.write('before\n');
	terminal.open();
	terminal.read(vi.fn());
	terminal.show('frame');
	return {fake, terminal};
}

test.each(['exit', 'uncaughtExceptionMonitor'])('%s gives the terminal back, for good', async event => {
	const {fake, terminal} = opened();
	expect([await fake.screen(), fake.stdin.isRaw]).toEqual(['frame', true]);
	fake.emit(event);
	terminal.show('late');
	terminal.close();
	expect([await fake.screen(), fake.stdin.isRaw, fake.eventNames()]).toEqual(['before', false, []]);
});

test.each([
	['SIGTERM', fake => fake.emit('SIGTERM'), 143],
	['SIGHUP', fake => fake.stdin.emit('end'), 129],
	['SIGHUP', fake => fake.stdin.emit('error', new Error('EIO')), 129],
])('%s is raised again, after the terminal is restored and its owner is told', (signal, cause, code) => {
	const fake = fakeProcess();
	const atEnd = vi.fn(() => [fake.stdin.isRaw, fake.kill.mock.calls.length]);
	new Terminal(fake, {atEnd}).open();
	cause(fake);
	expect(atEnd).toHaveReturnedWith([false, 0]);
	expect([fake.kill.mock.calls, fake.exit.mock.calls]).toEqual([[[42, signal]], [[code]]]);
});

test('Ctrl-C, SIGQUIT and signals on Windows exit with their codes', () => {
	const {fake} = opened({platform: 'win32'});
	fake.type('\u0003');
	fake.emit('SIGQUIT');
	fake.emit('SIGHUP');
	expect([fake.exit.mock.calls.flat(), fake.kill.mock.calls]).toEqual([[130, 131, 129], []]);
});

test('Ctrl-Z stops the job on the ordinary screen, and the frame comes back', async () => {
	const {fake} = opened();
	fake.kill.mockImplementationOnce(() =>
		expect([fake.stdin.isRaw, fake.listenerCount('SIGTSTP')]).toEqual([false, 0]),
	);
	fake.type('\u001A');
	fake.emit('SIGCONT');
	expect(fake.kill.mock.calls).toEqual([
		[0, 'SIGTSTP'],
		[42, 'SIGWINCH'],
	]);
	expect([await fake.screen(), fake.stdin.isRaw]).toEqual(['frame', true]);
});

test('Windows has no Ctrl-Z', () => {
	const {fake} = opened({platform: 'win32'});
	fake.type('\u001A');
	expect(fake.kill).not.toHaveBeenCalled();
});

test('Ctrl-L and a resize repaint over stray output', async () => {
	const {fake, terminal} = opened({columns: 0, rows: 0});
	fake.stdout.write('\nstray');
	fake.type('\f');
	expect([await fake.screen(), terminal.size()]).toEqual(['frame', {columns: 80, rows: 24}]);
	const resized = vi.fn();
	terminal.onResize(resized);
	Object.assign(fake.stdout, {columns: 3, rows: 5}).emit('resize');
	expect([await fake.screen(), resized.mock.calls.length]).toEqual(['fra', 1]);
});

test('in a huge window the stage is centred, and clicks count from its corner', async () => {
	const {fake, terminal} = opened({columns: 160, rows: 58});
	const clicked = vi.fn();
	terminal.onClick(clicked);
	fake.type('\u001B[<0;7;3M');
	expect(await fake.screen()).toBe('\n\n     frame');
	expect(clicked).toHaveBeenCalledWith({x: 1, y: 0});
});

test('the variables that trip Ink are cleared', () => {
	const env = {CI: 'true', DEV: 'true', NO_COLOR: '1', FORCE_COLOR: '3'};
	prepareEnvironment(env);
	expect(env).toEqual({NO_COLOR: '1', FORCE_COLOR: '0'});
});
