import {setTimeout as sleep} from 'node:timers/promises';
import {refuse, Refusal} from '../../common/refusal.js';
import {listed} from '../../common/words.js';
import {twinId} from '../../match/identity.js';
import {replay, type DealtMatch} from '../../match/match.js';
import {ownSeat} from '../../match/players.js';
import {resultIn, type Result} from '../../match/result.js';
import {Channel, refusalInWords, type Parting} from './channel.js';
import {guestMatch, ownMovesSince} from './game-message.js';
import type {Invitation} from './invitation.js';
import {Link} from './link.js';
import {Breach, type GameMessage, type LinkMessage} from './messages.js';
import type {Failure} from './network.js';

/** What a guest works with. */
export type GuestOptions = {
	readonly invitation: Invitation;
	/** Tells this guest from anyone else with the invitation. */
	readonly token: string;
	/** The player has joined under this invitation before, and so may have moved already. */
	readonly isReturning: boolean;
	/** The player's saved copy of a game, if they have one. */
	readonly copyOf: (id: string) => DealtMatch | undefined;
	readonly save: (match: DealtMatch, result: Result | undefined) => void;
	/** Keeps what it takes to join a match again. */
	readonly keep: (id: string) => void;
};

/** The wait before a new try at a host that has gone. It doubles with each failure. */
const retryMs = {first: 50, longest: 2000};
/** How long a host that has shown the key may take to send the game. */
const greetingMs = 3000;

const byCodes = 'Game codes need no connection: choose Friend in the menu, and then By turns.';

function whyNotReached(failure: Failure, {addresses, port}: Invitation): Refusal {
	const place = `${listed(addresses)}, port ${port}`;
	if (failure === 'stranger')
		return new Refusal(
			`What answers at ${place} is not this invitation's game; ask for a new one. ${byCodes}`,
		);
	const advice =
		'Check that your friend is still hosting, that you share a network or a VPN, and that their firewall lets maxit in. Through a tunnel, add --address HOST:PORT.';
	return new Refusal(`Can't reach your friend at ${place}. ${advice} ${byCodes}`);
}

/** The side that joins. It asks the host to make its moves, and checks all that comes back. */
export class GuestLink extends Link {
	readonly #options: GuestOptions;
	readonly #closing = new AbortController();
	#name = '';
	#channel: Channel | undefined;
	/** What the host has yet to confirm. It is sent again over each new connection. */
	#pending: LinkMessage | undefined;

	constructor(options: GuestOptions) {
		super();
		this.#options = options;
	}

	async start(name: string): Promise<void> {
		this.#name = name;
		const failure = await this.#connect();
		if (failure) this.update({failure: whyNotReached(failure, this.#options.invitation)});
	}

	move(text: string): void {
		const match = this.snapshot().match!;
		const {game} = match;
		const move = (game.apart ?? game).read(replay(match).view, text);
		this.#ask({type: 'move', id: twinId(match.id), ply: match.moves.length, move}, `move ${move}`);
	}

	resign(): void {
		this.#ask({type: 'resign', id: twinId(this.snapshot().match!.id)}, 'resignation');
	}

	rematch(): void {
		this.#send({type: 'again', id: twinId(this.snapshot().match!.id)});
		this.update({wantsRematch: true});
	}

	async close(): Promise<void> {
		this.#closing.abort();
		this.#channel?.leave();
		await this.#channel?.closed;
	}

	#ask(message: LinkMessage, words: string): void {
		if (this.#pending) refuse(`Your ${this.snapshot().sending!} is still on its way.`);
		this.#pending = message;
		this.#send(message);
		this.update({sending: words});
	}

	#send(message: LinkMessage): void {
		if (this.snapshot().friend === 'here') this.#channel!.send(message);
	}

	async #connect(): Promise<Failure | undefined> {
		const {invitation, token} = this.#options;
		const {signal} = this.#closing;
		const {reach} = await import('./network.js');
		const socket = signal.aborted ? 'unreachable' : await reach(invitation, signal);
		if (typeof socket === 'string') return socket;
		const impatience = setTimeout(() => socket.destroy(), greetingMs).unref();
		this.#channel = new Channel(socket, {
			onMessage: message => {
				if (signal.aborted) return;
				if (message.type !== 'game') throw new Breach('message');
				clearTimeout(impatience);
				this.#hear(message);
			},
			onParting: parting => this.#onParting(parting),
		});
		this.#channel.send({type: 'hello', name: this.#name, token});
		return undefined;
	}

	async #reconnect(): Promise<void> {
		const {signal} = this.#closing;
		for (let wait = retryMs.first; !signal.aborted; wait = Math.min(2 * wait, retryMs.longest)) {
			await sleep(wait);
			const failure = await this.#connect();
			if (!failure) return;
		}
	}

	#hear(message: GameMessage): void {
		const {match: shown, friend, sending} = this.snapshot();
		const match = guestMatch(message);
		const isSameGame = shown?.id === match.id;
		const copy = isSameGame ? shown : this.#options.copyOf(match.id);
		const ownMoves = ownMovesSince(copy, match);
		// The first news for a player who is back may hold what they chose just before they went.
		if (shown || !this.#options.isReturning) this.#checkAskedFor(match, ownMoves);

		const result = resultIn(match);
		const isNews = copy?.moves.length !== match.moves.length || copy.resigned !== match.resigned;
		if (!isSameGame) this.#options.keep(match.id);
		if (isNews) this.#options.save(match, result);
		if (result || ownMoves.length > 0) this.#pending = undefined;
		const wantsRematch = isSameGame && this.snapshot().wantsRematch;
		const channel = this.#channel!;
		if (result) channel.send({type: 'seen', id: message.id});
		if (friend !== 'here' && this.#pending) channel.send(this.#pending);
		if (friend !== 'here' && wantsRematch) channel.send({type: 'again', id: message.id});
		this.update({
			match: isSameGame && !isNews ? shown : match,
			friend: 'here',
			sending: this.#pending && sending,
			wantsRematch,
			friendWantsRematch: message.again,
		});
	}

	/** Throws a `Breach` if the host has moved, resigned or begun a game for the player, unasked. */
	#checkAskedFor(match: DealtMatch, ownMoves: readonly string[]): void {
		const {match: shown, wantsRematch} = this.snapshot();
		const pending = this.#pending;
		const asked = pending?.type === 'move' ? [pending.move] : [];
		const isUnaskedGame = shown !== undefined && match.id !== shown.id && !wantsRematch;
		const hasUnaskedMove = ownMoves.some((move, index) => move !== asked[index]);
		const hasResigned = match.resigned === ownSeat(match) && !(match.id === shown?.id && resultIn(shown));
		if (isUnaskedGame || hasUnaskedMove || (hasResigned && pending?.type !== 'resign'))
			throw new Breach('rules');
	}

	#onParting(parting: Parting): void {
		const {match} = this.snapshot();
		const refusal = refusalInWords("Your friend's program", parting);
		if (refusal !== undefined) {
			this.update({failure: new Refusal(refusal)});
		} else if (match) {
			const hasLeft = parting.kind === 'left';
			this.update({friend: hasLeft ? 'left' : 'away', friendWantsRematch: false});
			// A host who leaves a finished game does not come back to it.
			if (!hasLeft || !resultIn(match)) void this.#reconnect();
		} else {
			this.update({failure: whyNotReached('unreachable', this.#options.invitation)});
		}
	}
}
