// What a game code means to the player who opens it, given the games that they have.
import {refuse} from '../../common/refusal.js';
import {twinId} from '../../match/identity.js';
import {unplayed, type DealMatch, type DealtMatch} from '../../match/match.js';
import {ownSeat, twoPeople} from '../../match/players.js';
import type {Saves, Summary} from '../../records/summary.js';
import {dailyMatch} from '../../training/daily.js';
import {resultIn} from '../../match/result.js';
import {unnamed} from '../name.js';
import {goesOnFrom, haveOneSetup} from '../received.js';
import {formatGameCode, isSetCode, type SharedGame} from './game-code.js';

/** What opening a code comes to. */
export type Opening =
	/** A game with the sender, which is new to the player or has moved on. */
	| {readonly kind: 'turn'; readonly match: DealtMatch}
	/** A move in such a game, from someone other than the friend who is `expected`. */
	| {readonly kind: 'stranger'; readonly match: DealtMatch; readonly expected: string}
	/** The player's own copy of such a game, to which the code adds nothing. */
	| {readonly kind: 'known'; readonly match: DealtMatch; readonly remark?: string}
	/** A challenge to take up, or to go on with. */
	| {readonly kind: 'challenge'; readonly match: DealtMatch}
	/** The sender's finished game, beside the player's own at the same deal if they had one to play. */
	| {readonly kind: 'results'; readonly own: DealtMatch | undefined};

/** What the player who opens a code has. */
export type Recipient<One extends Summary> = {
	readonly saves: Saves<One>;
	readonly deal: DealMatch;
	readonly name: string | undefined;
};

async function openTurns<One extends Summary>(shared: SharedGame, saves: Saves<One>): Promise<Opening> {
	const {name, seat} = shared;
	const match = {...shared.match, friend: {name, seat}};
	const entries = await saves.entries();
	const entry = entries.find(({id, practice}) => [match.id, twinId(match.id)].includes(id) && !practice);
	const copy = entry && saves.open(entry);
	// A game that is over, and that the player had no part in, must not go into their record.
	if (!copy) return resultIn(match) ? {kind: 'results', own: undefined} : {kind: 'turn', match};

	const remedy = entry.result ? 'You have finished it already.' : 'To take it, delete yours in the history.';
	const conflict = `That code differs from your copy of its game. ${remedy}`;
	const isLive = copy.friend?.live === true;
	if (copy.deal.choices.opponent !== 'human' || (isLive && !entry.result) || !haveOneSetup(copy, match))
		refuse(conflict);
	const isOwn = copy.friend !== undefined && ownSeat(copy) === seat;
	const isLater = match.moves.length > copy.moves.length || match.resigned !== undefined;
	const own = {...copy, series: undefined, friend: copy.friend ?? match.friend};
	if (!entry.result && isLater && goesOnFrom(match.moves, copy.moves)) {
		const later = {...match, seed: copy.seed, friend: isOwn ? own.friend : match.friend};
		// In a group's chat, anyone can answer a code.
		const expected = own.friend.name;
		const isStranger = later.friend.name !== expected && expected !== unnamed;
		return isStranger ? {kind: 'stranger', match: later, expected} : {kind: 'turn', match: later};
	}

	if (!goesOnFrom(copy.moves, match.moves)) refuse(conflict);
	if (isOwn) return {kind: 'known', match: own, remark: 'That code is your own.'};
	const isOld = copy.moves.length > match.moves.length;
	return {kind: 'known', match: own, remark: isOld ? 'That code is an old one.' : undefined};
}

/** The player's first game on the deal of another, against the same opponent and from the same seat. */
function firstOnDeal<One extends Summary>(
	theirs: DealtMatch,
	entries: readonly One[],
	saves: Saves<One>,
): {match: DealtMatch; isOver: boolean} | undefined {
	const alike = entries.filter(
		({game, seed, choices, seat, practice, deleted}) =>
			game === theirs.game &&
			seed === theirs.seed &&
			choices.opponent === theirs.deal.choices.opponent &&
			seat === ownSeat(theirs) &&
			!practice &&
			!deleted,
	);
	for (const entry of alike.reverse()) {
		const match = saves.open(entry);
		if (match && haveOneSetup(match, theirs)) return {match, isOver: entry.result !== undefined};
	}

	return undefined;
}

async function openChallenge<One extends Summary>(
	shared: SharedGame,
	{saves, deal, name}: Recipient<One>,
): Promise<Opening> {
	const theirs = shared.match;
	const {game, seed, daily} = theirs;
	const entries = await saves.entries();
	const own = firstOnDeal(theirs, entries, saves);
	const challenge = formatGameCode(shared);
	if (own?.isOver) return {kind: 'results', own: {...own.match, challenge}};
	if (own) return {kind: 'challenge', match: {...own.match, challenge}};
	if (shared.setBy !== undefined && shared.setBy === name && !isSetCode(theirs))
		return {kind: 'results', own: undefined};

	// A friend's daily is the player's own daily too, and must not use up their try at it.
	const ownDaily = daily === undefined ? undefined : await dailyMatch(game, daily, saves, deal);
	if (ownDaily && haveOneSetup(ownDaily, theirs)) return {kind: 'challenge', match: {...ownDaily, challenge}};
	const seen = entries.some(one => one.game === game && one.seed === seed);
	return {kind: 'challenge', match: {...unplayed(game, seed, theirs.deal, seen), challenge}};
}

/** What a code's game means to a player. Rejects with a `Refusal` if it is at odds with their own copy. */
export async function openingOf<One extends Summary>(
	shared: SharedGame,
	recipient: Recipient<One>,
): Promise<Opening> {
	return twoPeople(shared.match) ? openTurns(shared, recipient.saves) : openChallenge(shared, recipient);
}
