import {expect, onTestFinished, test, vi} from 'vitest';
import {Terminal} from '../../source/terminal/terminal.js';
import {fakeProcess} from '../support/fake-process.js';

function opened(options, hooks) {
	const fake = fakeProcess(options);
	const terminal = new Terminal(fake, hooks);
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
	['SIGHUP', fake => fake.stdout.emit('error', new Error('EIO')), 129],
	['SIGHUP', fake => fake.stdin.emit('error', new Error('EIO')), 129],
])('%s is raised again, after the terminal is restored and its owner is told', (signal, cause, code) => {
	const fake = fakeProcess();
	const atEnd = vi.fn(() => [fake.stdin.isRaw, fake.kill.mock.calls.length]);
	new Terminal(fake, {atEnd}).open();
	cause(fake);
	expect(atEnd).toHaveReturnedWith([false, 0]);
	expect([fake.kill.mock.calls, fake.exit.mock.calls]).toEqual([[[42, signal]], [[code]]]);
});

test.each([
	['Ctrl-C', 'linux', fake => fake.type('\u0003'), 130],
	['SIGQUIT', 'linux', fake => fake.emit('SIGQUIT'), 131],
	['SIGHUP', 'win32', fake => fake.emit('SIGHUP'), 129],
])('%s on %s exits with its code', async (_, platform, cause, code) => {
	const {fake, terminal} = opened({platform});
	await terminal.settled();
	cause(fake);
	await terminal.settled();
	expect([fake.exit.mock.calls, fake.kill.mock.calls]).toEqual([[[code]], []]);
});

test.each([
	['Ctrl-Z', fake => fake.type('\u001A')],
	['SIGTSTP', fake => fake.emit('SIGTSTP')],
])(
	'%s stops the job on the ordinary screen, open to any signal, and the frame comes back',
	async (_, cause) => {
		const atEnd = vi.fn();
		const {fake, terminal} = opened({}, {atEnd});
		fake.on('SIGTERM', vi.fn());
		const state = () => [fake.stdin.isRaw, fake.listenerCount('SIGTSTP'), fake.listenerCount('SIGTERM')];
		fake.kill.mockImplementationOnce(() => [...state(), atEnd.mock.calls.length]);
		cause(fake);
		await terminal.settled();
		fake.emit('SIGCONT');
		expect(fake.kill.mock.calls).toEqual([
			[0, 'SIGTSTP'],
			[42, 'SIGWINCH'],
		]);
		expect(fake.kill).toHaveNthReturnedWith(1, [false, 0, 0, 1]);
		expect([await fake.screen(), ...state()]).toEqual(['frame', true, 1, 2]);
	},
);

test('Windows has no Ctrl-Z', async () => {
	const {fake, terminal} = opened({platform: 'win32'});
	fake.type('\u001A');
	await terminal.settled();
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

test('raw mode begins before the first escape code, and ends after the last', () => {
	const fake = fakeProcess();
	const seen = [];
	fake.stdin.setRawMode = () => seen.push(fake.written);
	const terminal = new Terminal(fake);
	terminal.open();
	terminal.close();
	expect(seen).toEqual(['', fake.written]);
});

test('a flood of text is refused with a message', () => {
	const fake = fakeProcess();
	const [onRefused, onKey] = [vi.fn(), vi.fn()];
	const terminal = new Terminal(fake, {onRefused});
	terminal.open();
	terminal.read(onKey);
	fake.type('x'.repeat(5000));
	expect(onRefused).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('too much text'));
	expect(onKey).not.toHaveBeenCalled();
});

test.each([
	['a cell for each symbol', '2;8', '●日é'],
	['two cells for each', '2;11', '@日e'],
	['Latin-1, where two bytes of each symbol are controls', '2;12', '@??e'],
	['a cell for each byte', '2;18', '@??e'],
	['no cell for what is not ASCII', '2;1', '@??e'],
])('a cursor report of %s sets the glyphs', async (_, place, shown) => {
	const {fake, terminal} = opened({answers: false});
	terminal.show('●日é');
	fake.type(`\u001B[${place}R`);
	await terminal.settled();
	expect(await fake.screen()).toBe(shown);
});

test('neither Alt-F3 nor a second report is taken for the answer', async () => {
	const {fake, terminal} = opened({answers: false});
	terminal.show('●');
	fake.type('\u001B[1;3R\u001B[2;8R\u001B[2;12R');
	expect(await fake.screen()).toBe('●');
});

test('a terminal that never answers is waited for only so long', async () => {
	vi.useFakeTimers();
	onTestFinished(() => vi.useRealTimers());
	const settled = vi.fn();
	void opened({answers: false}).terminal.settled().then(settled);
	await vi.advanceTimersByTimeAsync(1999);
	expect(settled).not.toHaveBeenCalled();
	await vi.advanceTimersByTimeAsync(1);
	expect(settled).toHaveBeenCalled();
});

test('a terminal whose name settles its glyphs is not asked', async () => {
	const {fake, terminal} = opened({env: {TERM: 'vt100'}});
	fake.type('\u001B[2;1R');
	await terminal.settled();
	expect(fake.written).not.toContain('\u001B[6n');
});
