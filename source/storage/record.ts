import * as v from 'valibot';
import {Refusal} from '../common/refusal.js';
import {between} from '../common/schemas.js';
import {ranks} from '../games/coach.js';
import {challengeOf} from '../friends/code/sharing.js';
import {tidyName} from '../friends/name.js';
import type {Game} from '../games/game.js';
import {matched} from '../games/ladder.js';
import {settle, type Choices} from '../games/options.js';
import {findGame} from '../games/registry.js';
import {dailyId, derivedId, idPattern} from '../match/identity.js';
import {replay, type DealtMatch, type Findings} from '../match/match.js';
import {ownSeat} from '../match/players.js';
import {resultOf, type Result} from '../match/result.js';
import type {Summary} from '../records/summary.js';
import {checked, parseJson} from './files.js';

const dealSchema = v.object({choices: v.record(v.string(), v.string()), setup: v.unknown()});
const seat = v.picklist([0, 1]);
const points = between(-1e9, 1e9);
const time = between(0, 8e15);
const date = v.pipe(v.string(), v.isoDate());

const gain = v.pipe(v.number(), v.finite());
// A move in an example is shown without being checked against the rules, so it may hold only letters and digits.
const moveName = v.pipe(v.string(), v.regex(/^[a-z\d]{1,10}$/));
const habitGain = v.object({
	gain,
	exact: v.boolean(),
	example: v.optional(v.object({index: between(0, 999), played: moveName, instead: moveName, gain})),
});

const findingsSchema = v.object({
	par: v.optional(v.object({value: v.pipe(v.number(), v.finite()), exact: v.boolean()})),
	method: v.optional(between(1, 1e9)),
	accuracy: v.optional(between(0, 100)),
	ranks: v.optional(v.array(v.picklist(ranks))),
	mistakes: v.optional(v.array(between(0, 999))),
	habits: v.optional(v.record(v.string(), habitGain)),
});

const recordSchema = v.object({
	version: v.number(),
	id: v.optional(v.pipe(v.string(), v.regex(idPattern))),
	game: v.string(),
	seed: v.string(),
	deal: v.unknown(),
	moves: v.array(v.string()),
	assisted: v.boolean(),
	practice: v.optional(v.boolean(), false),
	matched: v.optional(v.boolean()),
	series: v.optional(
		v.object({
			reversed: v.boolean(),
			firstLeg: v.optional(points),
			wins: v.optional(v.strictTuple([points, points])),
		}),
	),
	resigned: v.optional(seat),
	daily: v.optional(date),
	friend: v.optional(
		v.object({name: v.pipe(v.string(), v.transform(tidyName)), seat, live: v.optional(v.boolean())}),
	),
	challenge: v.optional(v.string()),
	result: v.optional(
		v.object({winner: v.nullable(seat), margin: v.optional(points), tally: v.optional(between(0, 99))}),
	),
	findings: v.optional(v.unknown()),
	time: v.optional(time),
	finishedOn: v.optional(date),
	helpedAt: v.optional(time),
	undoneAt: v.optional(time),
	deleted: v.optional(v.boolean()),
	discarded: v.optional(v.boolean()),
	revision: v.optional(between(0, 1e9)),
	replaces: v.optional(v.array(v.string()), []),
});

type CheckedRecord = v.InferOutput<typeof recordSchema>;

/** The fields of a save, as they are in its file. */
export type SaveRecord = Readonly<Record<string, unknown>>;

/** What is known of a save without playing it through. Plain data. */
export type Digest = Omit<Summary, 'game' | 'time' | 'forked'> & {
	readonly game: string;
	readonly time?: number;
	/** Its `lineOf`. */
	readonly line: string;
	/** It holds no identity, and a later save of its game may have been given another derived one. */
	readonly looseId: boolean;
	/** When help was first taken, by the clock of the saves' names. */
	readonly helpedAt?: number;
	/** When a move was last taken back, by the same clock. */
	readonly undoneAt?: number;
	/** It is an unfinished copy that was deleted while another copy stayed. */
	readonly discarded?: boolean;
	/** How often it has been amended. */
	readonly revision?: number;
	/** The names of the earlier saves that it stands for. */
	readonly replaces: readonly string[];
};

/** Some moves as one text, which starts with the text of any earlier point in the same game. */
export function movesText(moves: readonly string[]): string {
	// Version 1 wrote a space where later versions write a comma.
	return moves.map(move => `${move.replace(' ', ',')};`).join('');
}

/** The findings among some fields. They can be worked out again, so any that can't be read are as good as none. */
export function findingsIn(fields: unknown): Findings {
	const parsed = v.safeParse(findingsSchema, fields);
	return parsed.success ? parsed.output : {};
}

/** A match as it is saved. The result is there so that the stats need not replay every game. */
export function toRecord(match: DealtMatch, result: Result | undefined): SaveRecord {
	const {id, game, seed, moves, assisted, practice, matched, series, resigned, daily, friend, challenge} =
		match;
	// Base64 is no lock. It keeps a glance at the file from spoiling the game.
	const deal = game.hidesSecret ? Buffer.from(JSON.stringify(match.deal)).toString('base64') : match.deal;
	const findings = findingsIn(match);
	return {
		id,
		game: game.id,
		seed,
		deal,
		moves,
		assisted,
		practice,
		matched,
		series,
		resigned,
		daily,
		friend,
		challenge,
		result,
		findings,
	};
}

/** A save of any version with the fields of the current one. Those that this release does not know stay. */
export function upgraded(data: unknown): SaveRecord {
	const {record, id, findings} = unpack(data);
	// Version 2 had its findings among the other fields.
	const moved = ['version', 'par', 'accuracy', 'mistakes'];
	const kept = Object.entries(data as SaveRecord).filter(([field]) => !moved.includes(field));
	return {...Object.fromEntries(kept), id, findings: record.findings ?? findings};
}

/** The identity of a save that holds none, as those of versions 1 and 2 do. */
function identityOf(record: CheckedRecord, game: Game): string {
	const {version, seed, deal, series, daily, practice, assisted, moves, resigned, time} = record;
	if (daily && !practice) return dailyId(game.id, daily);
	const start = [game.id, seed, deal, series];
	// Version 2 marked every later game on a deal as assisted, so the one that is not is known by its deal alone.
	if (version === 2 && game.variesDeals && !assisted) return derivedId(start);
	// Any other may be a rematch or a retry, which only its moves and its time tell apart.
	return derivedId([...start, practice, assisted, moves, resigned, time]);
}

/** Whether a record's fields could all be true of one match. */
function isConsistent(record: CheckedRecord, game: Game, choices: Choices, setup: unknown): boolean {
	// A level is chosen before a match is dealt.
	if (choices.opponent === matched) return false;
	// Only two people change seats.
	if (record.series?.reversed && choices.opponent !== 'human') return false;
	if (record.friend && (choices.opponent !== 'human' || record.series?.reversed)) return false;
	if (record.daily && !game.daily) return false;
	return game.agrees?.(choices, setup) !== false;
}

type Unpacked = {
	readonly record: CheckedRecord;
	readonly id: string;
	readonly game: Game;
	readonly choices: Choices;
	readonly setup: unknown;
	readonly findings: Findings;
};

function unpack(data: unknown): Unpacked {
	const record = checked(recordSchema, data);
	const game = findGame(record.game);
	if (!game) throw new Refusal('it is of a game that this version of maxit lacks');
	const {deal} = record;
	const plainDeal = typeof deal === 'string' ? parseJson(Buffer.from(deal, 'base64').toString()) : deal;
	const {choices: given, setup} = checked(dealSchema, plainDeal);
	const choices = settle(game.options, given);
	if (!isConsistent(record, game, choices, setup)) throw new Refusal('it is damaged');
	const findings = findingsIn(record.findings ?? data);
	return {record, id: record.id ?? identityOf(record, game), game, choices, setup, findings};
}

/** The match in a record, with every move checked against the rules. Throws a `Refusal`. */
export function toMatch(data: unknown): DealtMatch {
	const {record, id, game, choices, setup, findings} = unpack(data);
	const {seed, moves, assisted, practice, matched, series, resigned, daily, friend, challenge, result} =
		record;
	const match: DealtMatch = {
		kind: 'dealt',
		id,
		game,
		seed,
		deal: {choices, setup: checked(game.schema, setup)},
		moves,
		assisted,
		practice,
		matched,
		series,
		resigned,
		daily,
		friend,
		challenge,
		...findings,
	};
	const {view, steps} = replay(match);
	const unplayable = steps.length === 0 && game.turn(view) === undefined;
	if (unplayable || resultOf(match, view)?.winner !== result?.winner) throw new Refusal('it is damaged');
	return {...match, moves: steps.map(({move}) => move)};
}

/** A record's digest. Throws a `Refusal`. */
export function toDigest(data: unknown): Digest {
	const {record, id, game, choices, findings} = unpack(data);
	const {seed, moves, assisted, practice, series, resigned, daily, friend, result} = record;
	const {time, finishedOn, helpedAt, undoneAt, deleted, discarded, revision, replaces} = record;
	return {
		id,
		looseId: record.id === undefined && (result === undefined || time === undefined),
		game: game.id,
		seed,
		choices,
		seat: ownSeat({kind: 'dealt', game, deal: {choices}, series, friend}),
		line: movesText(moves),
		length: moves.length,
		assisted,
		practice,
		resigned,
		daily,
		friend,
		challenger: challengeOf(record)?.name,
		result,
		time,
		finishedOn,
		helpedAt,
		undoneAt,
		deleted,
		discarded,
		revision,
		replaces,
		...findings,
	};
}
