import type {Session} from '../app/session.js';
import {lastPort} from '../friends/live/invitation.js';
import {codeOptions, friendOptions} from '../friends/new-game.js';
import type {Game} from '../games/game.js';
import {readCount, type Choices, type Flag} from '../games/options.js';
import {plainFlag, seedFlag, soundFlag} from './common-flags.js';

/** Names the player. */
export const nameFlag: Flag = {
	name: 'name',
	argument: 'NAME',
	about: 'what friends see you as; it is remembered',
};

const portFlag: Flag = {name: 'port', argument: 'N', about: 'listen on this port; without it, on a free one'};

/** Says who can connect. Every command takes it, since any may lead to the menu and so to hosting. */
export const listenFlag: Flag = {
	name: 'listen',
	argument: 'ADDRESS',
	about: "listen on this address; without it, on all of the machine's",
};

const addressFlag: Flag = {
	name: 'address',
	argument: 'HOST',
	about: "HOST or HOST:PORT, in place of the invitation's, for a tunnel",
};

/** The flags that "Friend" in the menu heeds. */
export const menuFlags: readonly Flag[] = [nameFlag, portFlag, listenFlag, addressFlag];

/** The flags of `join`. */
export const joinFlags: readonly Flag[] = [nameFlag, addressFlag, soundFlag, plainFlag];

/** The flags of `host` for a game. */
export function hostFlags(game: Game): Flag[] {
	const fresh: Flag = {name: 'new', about: 'a new game, though one was interrupted'};
	return [nameFlag, portFlag, listenFlag, fresh, seedFlag, soundFlag, plainFlag, ...friendOptions(game)];
}

/** What a command line says of where a live game is. Throws a `Refusal`. */
export function networkOf({listen, port, address}: Choices): Session['network'] {
	return {
		listen,
		address,
		port: port === undefined ? undefined : Number(readCount('port', 0, lastPort)(port)),
	};
}

/** The flags of `share` for a game. */
export function shareFlags(game: Game): Flag[] {
	return [nameFlag, ...(game.hidesSecret ? codeOptions(game) : [])];
}
