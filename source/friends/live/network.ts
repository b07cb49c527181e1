// The only code that opens sockets. It is loaded when a game is hosted or joined, and not before.
import {once} from 'node:events';
import type {AddressInfo, Socket} from 'node:net';
import {networkInterfaces} from 'node:os';
import {connect, createServer, type TLSSocket} from 'node:tls';
import {refuse} from '../../common/refusal.js';
import {printable} from '../../common/words.js';
import {addressesFor, type Invitation} from './invitation.js';

// The one cipher has no certificates, so the key is the only way in, in both directions. TLS 1.3 would let a server
// answer with a certificate in place of the key.
const protocol = {
	ciphers: 'ECDHE-PSK-CHACHA20-POLY1305',
	minVersion: 'TLSv1.2',
	maxVersion: 'TLSv1.2',
} as const;

/** The most connections that may be waiting to show the key. One more ends the oldest, so idlers keep nobody out. */
export const mostStrangers = 64;
const handshakeMs = 10_000;
/** With the program's start, the player hears of a failure within ten seconds. */
export const connectMs = 6000;

/** Where to listen. With no address it is on all of the machine's, and with no port on a free one. */
export type ListenOn = {readonly address?: string; readonly port?: number};

/** A port that is being listened on. */
export type Door = {readonly invitation: Invitation; close(): void};

function whyNotListening({code}: NodeJS.ErrnoException, {address, port}: ListenOn): string {
	if (code === 'EADDRINUSE')
		return `Port ${port} is in use; close what has it, or choose another with --port.`;
	const where = printable([address, port].filter(part => part !== undefined).join(' port '));
	return `Can't listen on ${where} (${code}); --listen takes one of this machine's addresses, and --port 1024 or more.`;
}

const peerOf = ({remoteAddress, remotePort}: Socket): string => `${remoteAddress} ${remotePort}`;

/** Listens, and hands over each connection that has shown the key. Rejects with a `Refusal`. */
export async function listen(
	key: string,
	listenOn: ListenOn,
	onEntry: (socket: TLSSocket) => void,
): Promise<Door> {
	const strangers = new Map<string, Socket>();
	const psk = Buffer.from(key, 'hex');
	const server = createServer({
		...protocol,
		handshakeTimeout: handshakeMs,
		noDelay: true,
		pskCallback: () => psk,
	});
	server.on('connection', (socket: Socket) => {
		const peer = peerOf(socket);
		strangers.set(peer, socket);
		socket.on('close', () => strangers.delete(peer));
		if (strangers.size <= mostStrangers) return;
		const [oldestPeer, oldest] = strangers.entries().next().value!;
		strangers.delete(oldestPeer);
		oldest.destroy();
	});
	server.on('tlsClientError', (_, socket) => socket.destroy());
	server.on('secureConnection', socket => {
		strangers.delete(peerOf(socket));
		socket.disableRenegotiation();
		onEntry(socket);
	});

	// Once it is listening, an error is a connection that could not be accepted, and the next may be.
	server.on('error', () => undefined);
	server.listen({host: listenOn.address, port: listenOn.port ?? 0});
	await once(server, 'listening').catch((error: NodeJS.ErrnoException) =>
		refuse(whyNotListening(error, listenOn)),
	);
	const {address, port} = server.address() as AddressInfo;
	const interfaces = Object.values(networkInterfaces()).flatMap(list => list!);
	return {
		invitation: {key, port, addresses: addressesFor(address, interfaces)},
		close() {
			server.close();
			for (const socket of strangers.values()) socket.destroy();
		},
	};
}

/** Why no connection was made: nothing answered, or something did that lacks the key. */
export type Failure = 'unreachable' | 'stranger';

/** Tries all of an invitation's addresses at once, and resolves to the first connection that shows the key. */
export async function reach(
	{key, port, addresses}: Invitation,
	signal: AbortSignal,
): Promise<TLSSocket | Failure> {
	const psk = Buffer.from(key, 'hex');
	let failure: Failure = 'unreachable';
	const sockets = addresses.map(host =>
		connect({
			...protocol,
			host,
			port,
			pskCallback: () => ({psk, identity: 'maxit'}),
			checkServerIdentity: () => undefined,
		}),
	);
	for (const socket of sockets) {
		socket.on('error', ({code}: NodeJS.ErrnoException) => {
			if (/^(?:ERR_SSL|EPROTO)/.test(String(code))) failure = 'stranger';
		});
	}

	function giveUp(): void {
		for (const socket of sockets) socket.destroy(new Error('Given up.'));
	}

	const timer = setTimeout(giveUp, connectMs);
	signal.addEventListener('abort', giveUp);
	const attempts = sockets.map(async socket => once(socket, 'secureConnect').then(() => socket));
	const reached = await Promise.any(attempts).catch(() => undefined);
	clearTimeout(timer);
	signal.removeEventListener('abort', giveUp);
	for (const socket of sockets) if (socket !== reached) socket.destroy();
	return reached?.setNoDelay() ?? failure;
}
