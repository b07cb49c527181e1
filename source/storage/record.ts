import * as v from 'valibot';
import type {Game} from '../games/game.js';
import {matched} from '../games/ladder.js';
import {settle, type Choices} from '../games/options.js';
import {Refusal} from '../common/refusal.js';
import {findGame} from '../games/registry.js';
import {between} from '../common/schemas.js';
import {replay, unplayed, type DealtMatch} from '../match/match.js';
import {ownSeat} from '../match/players.js';
import {resultOf, type Result} from '../match/result.js';
import type {Summary} from '../records/summary.js';
import {checked, parseJson} from './files.js';

const dealSchema = v.object({choices: v.record(v.string(), v.string()), setup: v.unknown()});
const seat = v.picklist([0, 1]);
const points = between(-1e9, 1e9);

const recordSchema = v.object({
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
	par: v.optional(v.object({value: v.pipe(v.number(), v.finite()), exact: v.boolean()})),
	accuracy: v.optional(between(0, 100)),
	mistakes: v.optional(v.array(between(0, 999))),
	daily: v.optional(v.pipe(v.string(), v.isoDate())),
	deleted: v.optional(v.boolean()),
	result: v.optional(
		v.object({winner: v.nullable(seat), margin: v.optional(points), tally: v.optional(between(0, 99))}),
	),
	time: v.optional(between(0, 8e15)),
	replaces: v.optional(v.array(v.string()), []),
});

/** What a save says of itself: when it was made, and the names of the earlier saves that it stands for. */
export type Filing = {
	readonly time?: number;
	readonly replaces: readonly string[];
	readonly deleted?: boolean;
};

/** What is known of a saved match without playing it through. Plain data. */
export type Digest = Omit<Summary, 'game' | 'time'> & Filing & {readonly game: string};

/** A match as it is saved. The result is there so that the stats need not replay every game. */
export function toRecord(match: DealtMatch, result: Result | undefined, filing: Filing): object {
	const {game, deal} = match;
	// Base64 is no lock. It keeps a glance at the file from spoiling the game.
	const stored = game.hidesSecret ? Buffer.from(JSON.stringify(deal)).toString('base64') : deal;
	return {...match, id: undefined, kind: undefined, game: game.id, deal: stored, result, ...filing};
}

type Unpacked = Omit<v.InferOutput<typeof recordSchema>, 'game' | 'deal'> & {
	game: Game;
	choices: Choices;
	setup: unknown;
	/** What a match and its digest have alike. */
	facts: Pick<DealtMatch, Exclude<keyof DealtMatch & keyof Digest, 'game'>>;
};

function unpack(data: unknown): Unpacked {
	const {deal, ...record} = checked(recordSchema, data);
	const game = findGame(record.game);
	if (!game) throw new Refusal('it is of a game that this version of maxit lacks');
	const plain = typeof deal === 'string' ? parseJson(Buffer.from(deal, 'base64').toString()) : deal;
	const {choices, setup} = checked(dealSchema, plain);
	const settled = settle(game.options, choices);
	// A level is chosen before a match is dealt, only two people change seats, and not every game has a daily.
	if (
		settled.opponent === matched ||
		(record.series?.reversed && settled.opponent !== 'human') ||
		(record.daily && !game.daily) ||
		game.agrees?.(settled, setup) === false
	)
		throw new Refusal('it is damaged');
	const {seed, assisted, practice, resigned, par, accuracy, mistakes, daily} = record;
	const facts = {seed, assisted, practice, resigned, par, accuracy, mistakes, daily};
	return {...record, game, choices: settled, setup, facts};
}

/** The match in a record, with every move checked against the rules. Throws a `Refusal`. */
export function toMatch(data: unknown): DealtMatch {
	const {game, choices, setup, facts, moves, matched: isMatched, series, result} = unpack(data);
	const deal = {choices, setup: checked(game.schema, setup)};
	const match = {...unplayed(game, facts.seed, deal, false), ...facts, moves, matched: isMatched, series};
	const {view, steps} = replay(match);
	const unplayable = steps.length === 0 && game.turn(view) === undefined;
	if (unplayable || resultOf(match, view)?.winner !== result?.winner) throw new Refusal('it is damaged');
	return {...match, moves: steps.map(({move}) => move)};
}

/** A record's digest. Throws a `Refusal`. */
export function toDigest(data: unknown): Digest {
	const {game, choices, facts, moves, series, result, time, replaces, deleted} = unpack(data);
	const seat = ownSeat({kind: 'dealt', game, deal: {choices}, series});
	return {...facts, game: game.id, choices, seat, length: moves.length, result, time, replaces, deleted};
}
