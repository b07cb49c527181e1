// An invitation: one word that says where a host is, and holds the key to their game.
import {isIP} from 'node:net';
import {refuse} from '../../common/refusal.js';
import {quoted} from '../../common/words.js';
import {wholeNumber} from '../../games/options.js';
import {hexadecimal} from '../packing.js';
import {formatWord, parseWord, type WordKind} from '../word.js';

/** Where a host may be reached. */
export type Endpoint = {readonly addresses: readonly string[]; readonly port: number};

/** What an invitation holds. The key is 128 random bits, in hexadecimal. */
export type Invitation = Endpoint & {readonly key: string};

/** Invitations, as a kind of word. */
export const invitations: WordKind = {prefix: 'mxi', noun: 'invitation', version: 1};

/** The most addresses in an invitation. */
const mostAddresses = 4;

/** The highest port. */
export const lastPort = 65_535;

const keyDigits = 32;

/** Some random bits, as many as a key has, in hexadecimal. */
export function newKey(): string {
	return crypto.getRandomValues(new Uint8Array(keyDigits / 2)).toHex();
}

/** The word of an invitation. */
export function formatInvitation({key, port, addresses}: Invitation): string {
	return formatWord(invitations, packer => {
		packer.characters(key, hexadecimal);
		packer.number(port - 1, lastPort);
		packer.number(addresses.length - 1, mostAddresses);
		for (const address of addresses) packer.text(address);
	});
}

/** The invitation that a text holds. Throws a `Refusal`. */
export function parseInvitation(text: string): Invitation {
	return parseWord(invitations, text, unpacker => {
		const key = unpacker.characters(keyDigits, hexadecimal);
		const port = unpacker.number(lastPort) + 1;
		const addresses = Array.from({length: unpacker.number(mostAddresses) + 1}, () => unpacker.text());
		// It holds no names, so opening one asks no name server anything.
		if (!addresses.every(address => isIP(address))) refuse('it is damaged');
		return {key, port, addresses};
	});
}

/** The endpoint that `--address HOST[:PORT]` names, with some port if it names none. Throws a `Refusal`. */
export function parseAddress(text: string, usualPort: number): Endpoint {
	const typed = text.trim().toLowerCase();
	const withPort = /^(?:\[([\da-f:.]+)]|([\w.-]+))(?::(\d+))?$/.exec(typed);
	if (isIP(typed)) return {addresses: [typed], port: usualPort};
	const [, inBrackets, bare, digits] = withPort ?? [];
	const address = inBrackets ?? bare;
	const port = digits === undefined ? usualPort : wholeNumber(digits, 1, lastPort);
	if (address === undefined || port === undefined)
		refuse(`--address can't be ${quoted(text)}; use HOST or HOST:PORT, such as 127.0.0.1:4000.`);
	return {addresses: [address], port};
}

/** One of a machine's addresses, as `os.networkInterfaces` lists it. */
export type Interface = {readonly address: string; readonly family: string; readonly internal: boolean};

/** The addresses to invite a friend to, given the one that is listened on. IPv4 comes first, as the likelier to work. */
export function addressesFor(listening: string, interfaces: readonly Interface[]): string[] {
	if (listening !== '::' && listening !== '0.0.0.0') return [listening];
	const families = listening === '::' ? ['IPv4', 'IPv6'] : ['IPv4'];
	// A link-local address means nothing without the name of the friend's own interface.
	const usable = interfaces.filter(
		({address, internal}) => !internal && !/^(?:fe[89ab].:|169\.254\.)/.test(address),
	);
	const ordered = families.flatMap(wanted => usable.filter(({family}) => family === wanted));
	const addresses = [...new Set(ordered.map(({address}) => address))].slice(0, mostAddresses);
	return addresses.length > 0 ? addresses : ['127.0.0.1'];
}
