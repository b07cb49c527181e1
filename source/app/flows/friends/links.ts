// Makes either side of a live game, with the player's saves behind it.
import {GuestLink} from '../../../friends/live/guest.js';
import {HostLink} from '../../../friends/live/host.js';
import {newKey, parseAddress, type Invitation} from '../../../friends/live/invitation.js';
import {unnamed} from '../../../friends/name.js';
import {dealWithFriend} from '../../../friends/new-game.js';
import type {Game} from '../../../games/game.js';
import type {Choices} from '../../../games/options.js';
import type {DealtMatch} from '../../../match/match.js';
import type {Hosted} from '../../../storage/links.js';
import type {Session} from '../../session.js';

/** A game that was hosted, and whose end the guest has not seen. */
export type Interrupted = {readonly match: DealtMatch; readonly hosted: Hosted};

function askedFor(game: Game, choices: Choices): string {
	return JSON.stringify([game.id, ...Object.entries(choices).sort()]);
}

function hostLink(
	session: Session,
	match: DealtMatch,
	kept: Omit<Hosted, 'role' | 'id' | 'port'> & {port?: number},
): HostLink {
	const {store, deal, network} = session;
	const {key, guest, asked} = kept;
	const listen = network.listen ?? kept.listen;
	return new HostLink({
		match,
		key,
		guest,
		listenOn: {address: listen, port: network.port ?? kept.port},
		deal,
		save: (changed, result) => store.save(changed, result),
		keep: (id, hosting) => store.links.keep({role: 'host', id, ...hosting, listen, asked}),
	});
}

/** Hosts a new game, under a new key. Rejects with a `Refusal`. */
export async function hostAnew(session: Session, game: Game, choices: Choices): Promise<HostLink> {
	const match = await dealWithFriend(game, choices, {name: unnamed, live: true}, session.deal);
	return hostLink(session, match, {key: newKey(), asked: askedFor(game, choices)});
}

/** Hosts a game again, under the same invitation. */
export function hostAgain(session: Session, {match, hosted}: Interrupted): HostLink {
	return hostLink(session, match, hosted);
}

/** The last game that was hosted, with some settings if any are given; but only if it was interrupted. */
export function interruptedGame(
	{store}: Session,
	wanted?: {game: Game; choices: Choices},
): Interrupted | undefined {
	const all = store.links.all().filter(link => link.role === 'host');
	const hosted = all.find(({asked}) => !wanted || asked === askedFor(wanted.game, wanted.choices));
	if (!hosted || hosted.done) return undefined;
	const match = store.find(hosted.id);
	return match && {match, hosted};
}

/** Joins a game, as the same guest as before if the player has been there. Throws a `Refusal` for a bad `--address`. */
export function guestLink({store, network}: Session, given: Invitation): GuestLink {
	const endpoint = network.address === undefined ? given : parseAddress(network.address, given.port);
	const invitation = {key: given.key, port: endpoint.port, addresses: [...endpoint.addresses]};
	const all = store.links.all().filter(link => link.role === 'guest');
	const earlier = all.find(({key}) => key === given.key);
	const token = earlier?.token ?? newKey();
	return new GuestLink({
		invitation,
		token,
		isReturning: earlier !== undefined,
		copyOf: id => store.find(id),
		save: (match, result) => store.save(match, result),
		keep: id => store.links.keep({role: 'guest', id, ...invitation, token}),
	});
}
