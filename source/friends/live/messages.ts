// What the two sides of a live game say to each other: a JSON object on each line. docs/friends.md describes them.
import * as v from 'valibot';
import {between} from '../../common/schemas.js';
import {idPattern} from '../../match/identity.js';
import {tidyName} from '../name.js';

/** Every message carries this, and one with another is refused. */
const protocolVersion = 1;

/** Why one side refuses the other, and how each is told. Only the reason is sent, so a peer never chooses the words. */
export const faults = {
	version: {own: 'it is another version of maxit', told: 'you have different versions of maxit; update both'},
	message: {own: 'it sent something that is no message', told: 'it could not read a message'},
	size: {own: 'it sent too long a message', told: 'a message was too long'},
	rate: {own: 'it sent too many messages', told: 'messages came too fast'},
	rules: {
		own: 'it broke the rules, or its copy of the game differs',
		told: 'a move broke the rules, or your copies of the game differ',
	},
	taken: {own: 'the game has its guest', told: 'the game already has its guest'},
	replaced: {own: 'it joined again', told: 'you have joined from another window'},
} as const;

/** A reason to refuse a peer. */
export type PeerFault = keyof typeof faults;

/** A peer has done something for which it is refused. */
export class Breach extends Error {
	readonly fault: PeerFault;

	constructor(fault: PeerFault) {
		super(fault);
		this.fault = fault;
	}
}

const id = v.pipe(v.string(), v.regex(idPattern));
const seat = v.picklist([0, 1]);
const name = v.pipe(v.string(), v.transform(tidyName));
const short = v.pipe(v.string(), v.maxLength(20));
const wins = between(0, 1e6);

const gameSchema = v.object({
	type: v.literal('game'),
	name,
	id,
	game: short,
	choices: v.record(short, short),
	setup: v.unknown(),
	/** The guest's. */
	seat,
	moves: v.pipe(v.array(short), v.maxLength(100)),
	resigned: v.optional(seat),
	/** In a rematch: the games won before it, the guest's first. */
	wins: v.optional(v.strictTuple([wins, wins])),
	/** Whether the host wants a rematch. */
	again: v.boolean(),
});

const schema = v.variant('type', [
	// From the guest.
	v.object({type: v.literal('hello'), name, token: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/))}),
	v.object({type: v.literal('move'), id, ply: between(0, 999), move: short}),
	v.object({type: v.picklist(['resign', 'again', 'seen']), id}),
	// From the host.
	gameSchema,
	// From either.
	v.object({type: v.picklist(['ping', 'bye'])}),
	v.object({type: v.literal('refuse'), fault: v.picklist(Object.keys(faults) as PeerFault[])}),
]);

/** Anything that one side says. */
export type LinkMessage = v.InferOutput<typeof schema>;

/** The whole game as the guest may know it. The host sends it after every change. */
export type GameMessage = v.InferOutput<typeof gameSchema>;

const versioned = v.object({version: v.number()});

/** A message as its line. */
export function formatMessage(message: LinkMessage): string {
	return `${JSON.stringify({version: protocolVersion, ...message})}\n`;
}

function jsonIn(line: string): unknown {
	try {
		return JSON.parse(line);
	} catch {
		throw new Breach('message');
	}
}

/** The message on a line. Throws a `Breach`. */
export function parseMessage(line: string): LinkMessage {
	const data = jsonIn(line);
	if (!v.is(versioned, data)) throw new Breach('message');
	if (data.version !== protocolVersion) throw new Breach('version');
	const parsed = v.safeParse(schema, data, {abortEarly: true});
	if (!parsed.success) throw new Breach('message');
	return parsed.output;
}
