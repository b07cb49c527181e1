import * as v from 'valibot';
import type {Deal, Game} from '../games/game.js';
import {settle} from '../games/options.js';
import {Refusal} from '../games/refusal.js';
import {findGame} from '../games/registry.js';
import {between} from '../games/schemas.js';
import {replay, type Match} from '../match/match.js';
import type {Played, Result} from '../match/stats.js';
import {checked, parseJson} from './files.js';

const dealSchema = v.object({choices: v.record(v.string(), v.string()), setup: v.unknown()});

const recordSchema = v.object({
	game: v.string(),
	seed: v.string(),
	deal: v.unknown(),
	moves: v.array(v.string()),
	assisted: v.boolean(),
	result: v.optional(v.object({winner: v.nullable(v.picklist([0, 1])), tally: v.optional(between(0, 99))})),
});

/** A match as it is saved. The result is there so that the stats need not replay every game. */
export function toRecord({game, seed, deal, moves, assisted}: Match, result: Result | undefined): object {
	// Base64 is no lock. It keeps a glance at the file from spoiling the game.
	const stored = game.secretive ? Buffer.from(JSON.stringify(deal)).toString('base64') : deal;
	return {game: game.id, seed, deal: stored, moves, assisted, result};
}

function unpack(data: unknown): Omit<v.InferOutput<typeof recordSchema>, 'game'> & {game: Game; deal: Deal} {
	const record = checked(recordSchema, data);
	const game = findGame(record.game);
	if (!game) throw new Refusal('it is of a game that this version of maxit lacks');
	const plain =
		typeof record.deal === 'string' ? parseJson(Buffer.from(record.deal, 'base64').toString()) : record.deal;
	const {choices, setup} = checked(dealSchema, plain);
	return {...record, game, deal: {choices: settle(game.options, choices), setup}};
}

/** The match in a record, with every move checked against the rules. Throws a `Refusal`. */
export function toMatch(data: unknown): Match {
	const {game, seed, deal, moves, assisted, result} = unpack(data);
	const match = {game, seed, deal: {...deal, setup: checked(game.schema, deal.setup)}, moves, assisted};
	const {view, steps} = replay(match);
	const over = game.turn(view) === undefined;
	if (over !== (result !== undefined) || (over && steps.length === 0)) throw new Refusal('it is damaged');
	return {...match, moves: steps.map(({move}) => move)};
}

/** What the stats need of a finished match's record. Throws a `Refusal`. */
export function toPlayed(data: unknown): Played {
	const {game, deal, assisted, result} = unpack(data);
	if (!result) throw new Refusal('it is damaged');
	return {game, choices: deal.choices, assisted, ...result};
}
