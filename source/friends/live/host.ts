import type {Duplex} from 'node:stream';
import {asRefusal, attempt, Refusal} from '../../common/refusal.js';
import {afterMove, replay, type DealMatch, type DealtMatch} from '../../match/match.js';
import {ownSeat} from '../../match/players.js';
import {resultIn, type Result} from '../../match/result.js';
import {runningScore} from '../../match/sequel.js';
import {dealRematch} from '../new-game.js';
import {Channel, refusalInWords, type Parting} from './channel.js';
import {gameMessage} from './game-message.js';
import {formatInvitation} from './invitation.js';
import {Link} from './link.js';
import {Breach, type LinkMessage} from './messages.js';
import type {Door, ListenOn} from './network.js';

/** What a host must keep to carry a game on after the program has ended. */
export type Hosting = {
	readonly key: string;
	readonly port: number;
	/** Tells the guest from anyone else with the key. The seat is theirs alone once they have moved. */
	readonly guest?: string;
	/** The guest has seen the match's end, so there is nothing to carry on. */
	readonly done?: boolean;
};

/** What a host works with. */
export type HostOptions = Pick<Hosting, 'key' | 'guest'> & {
	readonly match: DealtMatch;
	readonly listenOn: ListenOn;
	readonly deal: DealMatch;
	readonly save: (match: DealtMatch, result: Result | undefined) => void;
	/** Keeps what it takes to carry a match on. */
	readonly keep: (id: string, hosting: Hosting) => void;
};

/** The most connections that may have shown the key, and not yet said who they are. */
const mostCallers = 8;

/** The side that deals, listens and has the last word on the game. */
export class HostLink extends Link {
	readonly #options: HostOptions;
	readonly #callers = new Set<Channel>();
	#name = '';
	#match: DealtMatch;
	#door: Door | undefined;
	#guest: {readonly channel: Channel; readonly token: string} | undefined;
	#seatHolder: string | undefined;
	/** The last match whose end the guest has seen. */
	#lastSeen: string | undefined;
	#isDealing = false;
	#isClosed = false;

	constructor(options: HostOptions) {
		super();
		this.#options = options;
		this.#match = options.match;
		this.#seatHolder = options.guest;
	}

	async start(name: string): Promise<void> {
		const {key, listenOn} = this.#options;
		this.#name = name;
		try {
			const {listen} = await import('./network.js');
			this.#door = await listen(key, listenOn, socket => this.#admit(socket));
		} catch (error) {
			this.update({failure: asRefusal(error)});
			return;
		}

		if (this.#isClosed) this.#door.close();
		else this.update({line: `maxit join ${formatInvitation(this.#door.invitation)}`});
	}

	move(text: string): void {
		this.#change(afterMove(this.#match, text));
	}

	resign(): void {
		this.#change({...this.#match, resigned: ownSeat(this.#match)});
	}

	rematch(): void {
		if (this.snapshot().wantsRematch) return;
		this.update({wantsRematch: true});
		this.#tell();
		void this.#dealIfAgreed();
	}

	async close(): Promise<void> {
		this.#isClosed = true;
		this.#door?.close();
		const channels = [...this.#callers, ...(this.#guest ? [this.#guest.channel] : [])];
		for (const channel of channels) channel.leave();
		await Promise.all(channels.map(async ({closed}) => closed));
	}

	/** A change is saved before it is sent, so that the guest is never ahead of the host's save. */
	#change(match: DealtMatch): void {
		this.#match = match;
		this.#options.save(match, resultIn(match));
		this.#tell();
		this.update({match});
	}

	#tell(): void {
		this.#guest?.channel.send(gameMessage(this.#match, this.#name, this.snapshot().wantsRematch));
	}

	#keep(done?: true): void {
		const {key, port} = this.#door!.invitation;
		this.#options.keep(this.#match.id, {key, port, guest: this.#seatHolder, done});
	}

	#admit(socket: Duplex): void {
		const channel: Channel = new Channel(socket, {
			onMessage: message => {
				// Only the news that the guest has seen the end still matters once the player has left.
				if (this.#isClosed && message.type !== 'seen') return;
				if (channel === this.#guest?.channel) this.#hear(message);
				else this.#greet(channel, message);
			},
			onParting: parting => this.#onParting(channel, parting),
		});
		this.#callers.add(channel);
		if (this.#callers.size > mostCallers) this.#callers.values().next().value!.refuse('rate');
	}

	#greet(channel: Channel, message: LinkMessage): void {
		if (message.type !== 'hello') throw new Breach('message');
		const {name, token} = message;
		const expected = this.#guest?.token ?? this.#seatHolder ?? token;
		if (token !== expected) throw new Breach('taken');
		// The guest may be back before their old connection has been missed.
		const old = this.#guest?.channel;
		this.#callers.delete(channel);
		this.#guest = {channel, token};
		old?.refuse('replaced');

		const match = this.#match;
		const isFirstMeeting = this.#seatHolder === undefined && !resultIn(match);
		if (isFirstMeeting) {
			this.#keep();
			this.#change({...match, friend: {...match.friend!, name}});
		} else {
			this.#tell();
		}

		this.update({match: this.#match, friend: 'here', friendWantsRematch: false, incident: undefined});
	}

	#hear(message: LinkMessage): void {
		if (!('id' in message) || message.type === 'game') throw new Breach('message');
		const match = this.#match;
		// It was sent before the guest heard of the next game.
		if (message.id !== match.id) return;
		const isOver = resultIn(match) !== undefined;
		if (message.type === 'move') {
			// The host may have resigned while it was on its way.
			if (match.resigned === undefined) this.#takeMove(message.ply, message.move);
		} else if (message.type === 'resign') {
			if (!isOver) this.#takeDecision({...match, resigned: match.friend!.seat});
		} else if (!isOver) {
			throw new Breach('rules');
		} else if (message.type === 'seen') {
			if (this.#lastSeen !== match.id) this.#keep(true);
			this.#lastSeen = match.id;
		} else {
			this.update({friendWantsRematch: true});
			void this.#dealIfAgreed();
		}
	}

	#takeMove(ply: number, move: string): void {
		const match = this.#match;
		const isTheirTurn = match.game.turn(replay(match).view) === match.friend!.seat;
		const next = attempt(() => afterMove(match, move));
		if (ply !== match.moves.length || !isTheirTurn || next instanceof Refusal) throw new Breach('rules');
		this.#takeDecision(next);
	}

	#takeDecision(match: DealtMatch): void {
		if (this.#seatHolder === undefined) {
			this.#seatHolder = this.#guest!.token;
			this.#keep();
		}

		this.#change(match);
	}

	async #dealIfAgreed(): Promise<void> {
		const {wantsRematch, friendWantsRematch} = this.snapshot();
		if (!wantsRematch || !friendWantsRematch || this.#isDealing) return;
		const last = this.#match;
		this.#isDealing = true;
		const next = await dealRematch(last, this.#options.deal);
		this.#isDealing = false;
		// Either may have gone while the engine was making the deal fair.
		if (this.#isClosed || !this.snapshot().friendWantsRematch) return;
		this.#match = {...next, series: {reversed: false, wins: runningScore(last, resultIn(last))}};
		this.#seatHolder = this.#guest!.token;
		this.#keep();
		this.#options.save(this.#match, undefined);
		this.update({match: this.#match, wantsRematch: false, friendWantsRematch: false});
		this.#tell();
	}

	#onParting(channel: Channel, parting: Parting): void {
		this.#callers.delete(channel);
		if (channel === this.#guest?.channel) {
			this.#guest = undefined;
			this.update({
				friend: parting.kind === 'left' ? 'left' : 'away',
				friendWantsRematch: false,
				incident: refusalInWords(`${this.#match.friend!.name}'s program`, parting),
			});
		} else if (this.snapshot().friend === 'awaited' && parting.kind === 'refusing') {
			this.update({incident: refusalInWords('A program with the invitation', parting)});
		}
	}
}
