import type {Duplex} from 'node:stream';
import {Breach, faults, formatMessage, parseMessage, type PeerFault, type LinkMessage} from './messages.js';

/** How a channel came to an end. */
export type Parting =
	/** The line dropped or fell silent. */
	| {readonly kind: 'lost'}
	/** The peer said goodbye. */
	| {readonly kind: 'left'}
	/** This side refused the peer, or the peer this side. */
	| {readonly kind: 'refusing' | 'refused'; readonly fault: PeerFault};

/** A sentence on why a peer was refused or hung up, if that is how the two parted. */
export function refusalInWords(peer: string, parting: Parting): string | undefined {
	if (parting.kind === 'refusing') return `${peer} was refused: ${faults[parting.fault].own}.`;
	return parting.kind === 'refused' ? `${peer} hung up: ${faults[parting.fault].told}.` : undefined;
}

/** Who hears from a channel. */
export type ChannelListener = {
	/** May throw a `Breach`, for which the peer is refused. It still hears what was on its way before `leave`. */
	readonly onMessage: (message: LinkMessage) => void;
	/** Called at most once, and not after `leave`. */
	readonly onParting: (parting: Parting) => void;
};

/** The limits that a peer is held to. */
export const limits = {
	/** The largest game takes under 2,000. */
	lineLength: 4096,
	/** A peer may send this many messages at once, and then so many a second. A script plays as fast as it can. */
	burst: 300,
	perSecond: 50,
	pingMs: 2000,
	/** So many pings in a row may go out with no message heard. */
	silentPings: 5,
	/** How long a last message has to get out. */
	partingMs: 1000,
} as const;

/** Messages over a connection, with limits on their size and rate, and a watch for silence. */
export class Channel {
	/** Resolves once the connection has closed. */
	readonly closed: Promise<void>;
	readonly #socket: Duplex;
	readonly #listener: ChannelListener;
	readonly #heartbeat = setInterval(() => this.#beat(), limits.pingMs);
	#partial = '';
	#allowance: number = limits.burst;
	#silentPings = 0;
	#state: 'open' | 'leaving' | 'ended' = 'open';

	constructor(socket: Duplex, listener: ChannelListener) {
		this.#socket = socket;
		this.#listener = listener;
		this.closed = new Promise(resolve => socket.once('close', () => resolve()));
		socket.setEncoding('utf8');
		socket.on('data', (chunk: string) => this.#receive(chunk));
		socket.on('error', () => socket.destroy());
		socket.on('close', () => this.#part({kind: 'lost'}));
	}

	send(message: LinkMessage): void {
		// A peer that never reads must not fill the memory.
		if (this.#socket.writableLength > limits.burst * limits.lineLength) this.#socket.destroy();
		else this.#socket.write(formatMessage(message));
	}

	/** Tells the peer why it is refused, and hangs up. */
	refuse(fault: PeerFault): void {
		this.#part({kind: 'refusing', fault}, {type: 'refuse', fault});
	}

	/** Says goodbye, and hangs up. */
	leave(): void {
		if (this.#state !== 'open') return;
		this.#state = 'leaving';
		this.#hangUp({type: 'bye'});
	}

	#part(parting: Parting, last?: LinkMessage): void {
		const wasOpen = this.#state === 'open';
		this.#state = 'ended';
		if (!wasOpen) return;
		this.#hangUp(last);
		this.#listener.onParting(parting);
	}

	#hangUp(last: LinkMessage | undefined): void {
		clearInterval(this.#heartbeat);
		if (last) this.send(last);
		this.#socket.end();
		setTimeout(() => this.#socket.destroy(), limits.partingMs).unref();
	}

	/** Pings are counted, and not the time, so that a program that was itself stopped blames nobody. */
	#beat(): void {
		this.#allowance = Math.min(limits.burst, this.#allowance + (limits.perSecond * limits.pingMs) / 1000);
		this.#silentPings++;
		if (this.#silentPings > limits.silentPings) this.#part({kind: 'lost'});
		else this.send({type: 'ping'});
	}

	#receive(chunk: string): void {
		if (this.#state === 'ended') return;
		const lines = (this.#partial + chunk).split('\n');
		this.#partial = lines.pop()!;
		try {
			for (const line of lines) this.#take(line);
			if (this.#partial.length > limits.lineLength) throw new Breach('size');
		} catch (error) {
			if (!(error instanceof Breach)) throw error;
			this.refuse(error.fault);
		}
	}

	#take(line: string): void {
		if (this.#state === 'ended') return;
		if (line.length > limits.lineLength) throw new Breach('size');
		this.#allowance--;
		if (this.#allowance < 0) throw new Breach('rate');
		const message = parseMessage(line);
		this.#silentPings = 0;
		if (message.type === 'bye') this.#part({kind: 'left'});
		else if (message.type === 'refuse') this.#part({kind: 'refused', fault: message.fault});
		else if (message.type !== 'ping') this.#listener.onMessage(message);
	}
}
