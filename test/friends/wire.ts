// Stand-ins for what lies between two friends, or in place of one. All of them stay on loopback.
import {once} from 'node:events';
import {connect, createServer} from 'node:net';
import {setTimeout as sleep} from 'node:timers/promises';
import {expect, onTestFinished, vi} from 'vitest';
import {seeded} from '../../source/common/random.js';
import {formatInvitation, newKey, parseInvitation} from '../../source/friends/live/invitation.js';
import {formatMessage} from '../../source/friends/live/messages.js';
import {listen, reach} from '../../source/friends/live/network.js';

export const loopback = '127.0.0.1';

/** Waits until a check stops throwing. */
export const eventually = async check => vi.waitFor(check, {timeout: 30_000, interval: 2});

/** The invitation in some text, which must lead nowhere but to loopback. */
export function invitationIn(text) {
	const invitation = parseInvitation(text.match(/mxi1[a-z\d]+/g).at(-1));
	expect(invitation.addresses).toEqual([loopback]);
	return invitation;
}

/** A bare connection to a port. */
export function dial(port) {
	const socket = connect({host: loopback, port, noDelay: true}).on('error', () => undefined);
	onTestFinished(() => void socket.destroy());
	return socket;
}

/** A bare server, and its port. */
export async function serve(onConnection) {
	const server = createServer({noDelay: true}, socket => onConnection(socket.on('error', () => undefined)));
	await once(server.listen(0, loopback), 'listening');
	onTestFinished(() => void server.close());
	return server.address().port;
}

/** Passes connections on to a port, in small pieces and with delays. `seen` is all that has gone through. */
export async function relayTo(port) {
	const random = seeded('relay', 'pieces');
	const sockets = new Set();
	const relay = {
		seen: '',
		cuts: 0,
		/** It cuts every connection once this many more bytes have gone through. */
		bytesLeft: Infinity,
		cut() {
			relay.cuts++;
			relay.bytesLeft = Infinity;
			for (const socket of sockets) socket.destroy();
			sockets.clear();
		},
	};

	async function carry(from, to) {
		for await (const chunk of from) {
			for (let start = 0; start < chunk.length && !to.destroyed;) {
				const piece = chunk.subarray(start, start + Math.min(1 + random(150), relay.bytesLeft));
				start += piece.length;
				relay.seen += piece.toString('latin1');
				relay.bytesLeft -= piece.length;
				to.write(piece);
				if (relay.bytesLeft === 0) relay.cut();
				await sleep(random(3));
			}
		}
	}

	const own = await serve(guest => {
		const host = connect({host: loopback, port, noDelay: true}).on('error', () => undefined);
		for (const [from, to] of [
			[guest, host],
			[host, guest],
		]) {
			sockets.add(from);
			void carry(from, to)
				.catch(() => undefined)
				.then(() => to.end());
		}
	});
	onTestFinished(() => relay.cut());
	return Object.assign(relay, {address: `${loopback}:${own}`});
}

/** One end of a connection that says whatever a test has it say. */
function puppet(socket) {
	let read = 0;
	const self = {
		text: '',
		closed: new Promise(resolve => socket.once('close', resolve)),
		write: text => socket.write(text),
		send: (...messages) => socket.write(messages.map(message => formatMessage(message)).join('')),
		drop: () => socket.destroy(),
		/** The next message of a type. Those before it are passed over. */
		async next(type) {
			return eventually(() => {
				const messages = self.text
					.split('\n')
					.slice(0, -1)
					.map(line => JSON.parse(line));
				const index = messages.findIndex((message, at) => at >= read && message.type === type);
				expect(index, self.text).toBeGreaterThan(-1);
				read = index + 1;
				return messages[index];
			});
		},
	};
	socket.setEncoding('utf8').on('data', chunk => (self.text += chunk));
	socket.on('error', () => undefined);
	onTestFinished(() => void socket.destroy());
	return self;
}

/** A puppet that has shown an invitation's key to its host. */
export const caller = async invitation => puppet(await reach(invitation, new AbortController().signal));

/** A puppet that has taken the guest's seat, with the `game` that it was sent. */
export async function puppetGuest(invitation, {name = 'Eve', token = newKey()} = {}) {
	const guest = await caller(invitation);
	guest.send({type: 'hello', name, token});
	return Object.assign(guest, {token, game: await guest.next('game')});
}

/** A host whose every connection is a puppet. `guest` resolves to the next, once it has said hello. */
export async function puppetHost() {
	const arrived = [];
	const door = await listen(newKey(), {address: loopback}, socket => arrived.push(puppet(socket)));
	onTestFinished(() => door.close());
	return {
		word: formatInvitation(door.invitation),
		arrived,
		async guest() {
			await eventually(() => expect(arrived).not.toHaveLength(0));
			const next = arrived.shift();
			return Object.assign(next, {hello: await next.next('hello')});
		},
	};
}
