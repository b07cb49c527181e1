import {duplexPair} from 'node:stream';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {Channel, limits} from '../../source/friends/live/channel.js';
import {formatMessage} from '../../source/friends/live/messages.js';
import {settle} from '../support/session.js';

beforeEach(() => void vi.useFakeTimers({toFake: ['setTimeout', 'setInterval', 'clearInterval']}));
afterEach(() => void vi.useRealTimers());

const seen = {type: 'seen', id: 'a'.repeat(12)};
const ping = formatMessage({type: 'ping'});

function open() {
	const [near, far] = duplexPair();
	const listener = {onMessage: vi.fn(), onParting: vi.fn()};
	async function write(text) {
		far.write(text);
		await settle();
	}

	return {channel: new Channel(near, listener), near, far, write, ...listener};
}

test('silence is noticed within 15 seconds, and half a message does not break it', async () => {
	const {write, onParting, near} = open();
	for (let second = 0; second < 60; second++) {
		await write(ping);
		vi.advanceTimersByTime(1000);
	}

	expect(onParting).not.toHaveBeenCalled();
	await write(ping);
	for (let second = 0; second < 14; second++) {
		await write(' ');
		vi.advanceTimersByTime(1000);
	}

	expect(onParting.mock.calls).toEqual([[{kind: 'lost'}]]);
	expect(near.destroyed).toBe(true);
});

test('a side with nothing to say keeps the other from taking it for gone', () => {
	const {far} = open();
	vi.advanceTimersByTime(limits.pingMs);
	expect(String(far.read())).toBe(ping);
});

test('a message may come a byte at a time', async () => {
	const {write, onMessage} = open();
	const hello = {type: 'hello', name: 'Zoë 日本', token: 'a'.repeat(32)};
	for (const byte of Buffer.from(formatMessage(hello))) await write(Buffer.of(byte));
	expect(onMessage.mock.calls).toEqual([[hello]]);
});

test('a steady rate is let through for ever, and no allowance is saved up', async () => {
	const {write, onParting} = open();
	for (let beat = 0; beat < 20; beat++) {
		await write(ping.repeat(beat < 10 ? (limits.perSecond * limits.pingMs) / 1000 : 1));
		vi.advanceTimersByTime(limits.pingMs);
	}

	await write(ping.repeat(limits.burst));
	expect(onParting).not.toHaveBeenCalled();
	await write(ping);
	expect(onParting.mock.calls).toEqual([[{kind: 'refusing', fault: 'rate'}]]);
});

test('a line may be as long as the limit, and no longer', async () => {
	const {write, onParting} = open();
	await write(ping.padStart(limits.lineLength + 1));
	expect(onParting).not.toHaveBeenCalled();
	await write(ping.padStart(limits.lineLength + 2));
	expect(onParting.mock.calls).toEqual([[{kind: 'refusing', fault: 'size'}]]);
});

test('nothing is heard after a goodbye, but a side that leaves hears what was on its way', async () => {
	const left = open();
	await left.write(formatMessage({type: 'bye'}) + formatMessage(seen));
	await left.write(formatMessage(seen));
	expect(left.onMessage).not.toHaveBeenCalled();

	const leaving = open();
	leaving.channel.leave();
	await leaving.write(`${formatMessage(seen)}nonsense\n`);
	expect(leaving.onMessage.mock.calls).toEqual([[seen]]);
	expect(leaving.onParting).not.toHaveBeenCalled();
	expect(String(leaving.far.read())).toBe(formatMessage({type: 'bye'}));
});

test('a peer that never reads is dropped, and so is a line that fails', async () => {
	const [deaf, failing] = [open(), open()];
	for (let count = 0; count < 50_000 && !deaf.near.destroyed; count++) deaf.channel.send(seen);
	failing.near.emit('error', new Error('reset'));
	for (const {channel, onParting} of [deaf, failing]) {
		await channel.closed;
		expect(onParting.mock.calls).toEqual([[{kind: 'lost'}]]);
	}
});

test("a bug in the listener is not taken for the peer's fault", () => {
	const {near, onMessage} = open();
	onMessage.mockImplementation(() => {
		throw new TypeError('bug');
	});
	expect(() => near.emit('data', formatMessage(seen))).toThrow('bug');
});
