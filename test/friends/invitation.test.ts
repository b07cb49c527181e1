// Nothing here is ever connected to.
import {fromBech32m, toBech32m} from '@exodus/bytes/bech32.js';
import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {attempt, Refusal} from '../../source/common/refusal.js';
import {
	addressesFor,
	formatInvitation,
	newKey,
	parseAddress,
	parseInvitation,
} from '../../source/friends/live/invitation.js';

const runs = {numRuns: Number(process.env.FUZZ ?? 500)};
const invitation = {key: '000102030405060708090a0b0c0d0e0f', port: 4000, addresses: ['127.0.0.1', '::1']};
const word = 'mxi1qh306hrtvyn97lfpu80pcxsczc2pyyqwps9qspsyqgqqznkwz02';

test('an invitation of this release opens in every later one', () => {
	expect(formatInvitation(invitation)).toBe(word);
	const inChat = `Join me: "maxit join ${word.slice(0, 20)}\n${word.slice(20).toUpperCase()}".`;
	expect(parseInvitation(inChat)).toEqual(invitation);
});

test('a key has 128 bits, and is new each time', () => {
	const keys = Array.from({length: 50}, () => newKey());
	expect(new Set(keys).size).toBe(50);
	for (const key of keys) expect(key).toMatch(/^[\da-f]{32}$/);
});

test('any invitation comes back as it went in, and needs no quoting', async () => {
	const any = fc.record({
		key: fc.stringMatching(/^[\da-f]{32}$/),
		port: fc.integer({min: 1, max: 65_535}),
		addresses: fc.array(fc.oneof(fc.ipV4(), fc.ipV6()), {minLength: 1, maxLength: 4}),
	});
	await fc.assert(
		fc.property(any, made => {
			expect(formatInvitation(made)).toMatch(/^[a-z\d]+$/);
			expect(parseInvitation(formatInvitation(made))).toEqual(made);
		}),
		runs,
	);
});

test.each(['example.invalid', '999.1.1.1', 'dead', ':::', '\u001B[2J', ''])(
	'one for %j is refused',
	address => {
		expect(() => parseInvitation(formatInvitation({...invitation, addresses: [address]}))).toThrow('damaged');
	},
);

test('one that is cut, or has a character changed, is refused', () => {
	for (let at = 0; at < word.length; at++) {
		expect(() => parseInvitation(word.slice(0, at))).toThrow(Refusal);
		const changed = word.slice(0, at) + (word[at] === 'q' ? 'p' : 'q') + word.slice(at + 1);
		expect(() => parseInvitation(changed)).toThrow(Refusal);
	}
});

test('any text, and any bytes with a good checksum, give a refusal or a sound invitation', async () => {
	const {bytes} = fromBech32m(word, 2000);
	const changed = fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)).map(([at, byte]) => bytes.with(at, byte));
	const sealed = fc.oneof(changed, fc.uint8Array({maxLength: 200})).map(data => toBech32m('mxi', data, 2000));
	const junk = fc.string({unit: 'binary'}).map(text => `mxi1${text}`);
	await fc.assert(
		fc.property(fc.oneof(sealed, junk), text => {
			const parsed = attempt(() => parseInvitation(text));
			if (!(parsed instanceof Refusal)) expect(parseInvitation(formatInvitation(parsed))).toEqual(parsed);
		}),
		runs,
	);
});

test.each([
	['127.0.0.1', '127.0.0.1', 4000],
	[' LocalHost:22 ', 'localhost', 22],
	['::1', '::1', 4000],
	['[::1]', '::1', 4000],
	['[::1]:65535', '::1', 65_535],
])('--address %s', (text, address, port) => {
	expect(parseAddress(text, 4000)).toEqual({addresses: [address], port});
});

test.each(['', ':22', 'a:0', 'a:65536', 'a b', 'http://a'])('--address %j is refused', text => {
	expect(() => parseAddress(text, 4000)).toThrow('use HOST or HOST:PORT');
});

test('a host names the addresses that a friend could use', () => {
	const machine = [
		{address: '127.0.0.1', family: 'IPv4', internal: true},
		{address: '2001:db8::1', family: 'IPv6'},
		{address: 'fe80::1', family: 'IPv6'},
		{address: '169.254.0.9', family: 'IPv4'},
		{address: '192.0.2.1', family: 'IPv4'},
	];
	expect(addressesFor('::', machine)).toEqual(['192.0.2.1', '2001:db8::1']);
	expect(addressesFor('0.0.0.0', machine)).toEqual(['192.0.2.1']);
	expect(addressesFor('127.0.0.1', machine)).toEqual(['127.0.0.1']);
	expect(addressesFor('::', machine.slice(0, 1))).toEqual(['127.0.0.1']);
	const many = [1, 2, 3, 4, 5].map(last => ({address: `192.0.2.${last}`, family: 'IPv4'}));
	expect(addressesFor('::', many)).toHaveLength(4);
});
