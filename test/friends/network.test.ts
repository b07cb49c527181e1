import {Server} from 'node:net';
import {afterEach, expect, test, vi} from 'vitest';
import {newKey} from '../../source/friends/live/invitation.js';
import {connectMs, listen, reach} from '../../source/friends/live/network.js';
import {run} from '../support/run.js';
import {eventually, loopback, serve} from './wire.js';

afterEach(() => {
	vi.restoreAllMocks();
	vi.useRealTimers();
});

/** Has servers only pretend to listen. */
function pretend(...event) {
	vi.spyOn(Server.prototype, 'address').mockReturnValue({address: '::', port: 4000});
	return vi.spyOn(Server.prototype, 'listen').mockImplementation(function () {
		setImmediate(() => this.emit(...event));
		return this;
	});
}

test("a host listens on all of the machine's addresses and a free port, unless it is told otherwise", async () => {
	const listening = pretend('listening');
	const input = (async function* () {
		await eventually(() => expect(listening).toHaveBeenCalled());
		yield Buffer.from('quit\n');
	})();
	const {out} = await run('host tictactoe', input);
	expect(listening.mock.calls).toEqual([[{host: undefined, port: 0}]]);
	expect(out).toContain('maxit join mxi1');
});

test('an address that is not to be had gets advice', async () => {
	pretend('error', {code: 'EADDRNOTAVAIL'});
	await expect(listen(newKey(), {address: '192.0.2.1'})).rejects.toThrow(
		"Can't listen on 192.0.2.1 (EADDRNOTAVAIL); --listen takes one of this machine's addresses",
	);
});

test('no other command opens a socket', async () => {
	const listening = pretend('listening');
	await run('', ['friend', 'live', 'tictactoe', 'quit'], {terminal: true, env: {TERM: 'dumb'}});
	expect(listening).not.toHaveBeenCalled();
});

test('a place that never answers is given up within ten seconds, or as soon as the player does', async () => {
	const invitation = {key: newKey(), port: await serve(socket => socket.resume()), addresses: [loopback]};
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
	const waiting = reach(invitation, new AbortController().signal);
	vi.advanceTimersByTime(connectMs);
	expect([await waiting, connectMs < 7000]).toEqual(['unreachable', true]);

	const player = new AbortController();
	const cancelled = reach(invitation, player.signal);
	player.abort();
	expect(await cancelled).toBe('unreachable');
});

test('of several addresses, one that works is enough, and only one connection stays', async () => {
	const entered = [];
	const door = await listen(newKey(), {address: loopback}, socket => {
		entered.push(socket.on('error', () => undefined).resume());
	});
	const addresses = ['::1', loopback, loopback];
	const socket = await reach({...door.invitation, addresses}, new AbortController().signal);
	expect(socket.getCipher().name).toBe('ECDHE-PSK-CHACHA20-POLY1305');
	await eventually(() => expect(entered.filter(({closed}) => !closed)).toHaveLength(1));
	socket.destroy();
	door.close();
});
