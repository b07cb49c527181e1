import {refuse} from '../common/refusal.js';
import {quoted, squeezed} from '../common/words.js';
import type {Game} from '../games/game.js';
import {firstChoices, type Choices, type Option} from '../games/options.js';
import {other, type Seat} from '../games/seats.js';
import {derivedId, twinId} from '../match/identity.js';
import type {DealMatch, DealtMatch, Friend} from '../match/match.js';
import {nextChoices} from '../match/sequel.js';
import type {Saves, Summary} from '../records/summary.js';

/** The settings that say who plays, or that only the computer needs. */
const needless = ['opponent', 'breaker', 'think'];

const firstMovers = new Map([
	['you', 'you'],
	['human', 'you'],
	['friend', 'friend'],
	['computer', 'friend'],
]);

const firstMove: Partial<Option> = {
	about: 'who moves first: you or friend',
	values: [
		{value: 'you', label: 'You', help: 'You open the first game, and then you take turns to.'},
		{
			value: 'friend',
			label: 'Your friend',
			help: 'Your friend opens the first game, and then you take turns to.',
		},
	],
	fallback: 'you',
	preset: undefined,
	// The usual words for the two sides work too.
	read: text =>
		firstMovers.get(squeezed(text)) ?? refuse(`--first can't be ${quoted(text)}; use you or friend.`),
};

/** How settings differ in a game with a friend. */
const changes: Readonly<Record<string, Partial<Option>>> = {
	first: firstMove,
	size: {about: "2 to 10 (default 5; or the file's)"},
	start: {fallback: 'fair'},
};

/** The settings of a game with a friend. Whoever chose a secret would know it, but a script may need to. */
export function friendOptions({options}: Game): Option[] {
	const wanted = options.filter(({name}) => !needless.includes(name));
	return wanted.map(option => ({...option, ...changes[option.name]}));
}

async function dealBetweenPeople(game: Game, choices: Choices, deal: DealMatch): Promise<DealtMatch> {
	const match = await deal(game, {...choices, opponent: 'human', first: undefined});
	const {apart} = game;
	return apart ? {...match, deal: {...match.deal, setup: apart.setup(match.deal.setup)}} : match;
}

/** Deals a game with a friend, as the menu would: 5×5 and fair, unless the choices or a board's file say otherwise. */
export async function dealWithFriend(
	game: Game,
	given: Choices,
	friend: Omit<Friend, 'seat'>,
	deal: DealMatch,
): Promise<DealtMatch> {
	const usual = given.board === undefined ? firstChoices(friendOptions(game)) : {};
	const choices = {...usual, ...given};
	const seat: Seat = choices.first === 'friend' || choices['play-as'] === 'o' ? 0 : 1;
	return {...(await dealBetweenPeople(game, choices, deal)), friend: {...friend, seat}};
}

/** The next game with the same friend: a new deal, with the sides swapped. */
export async function dealRematch(match: DealtMatch, deal: DealMatch, seed?: string): Promise<DealtMatch> {
	const friend = match.friend!;
	const next = await dealBetweenPeople(match.game, {...nextChoices(match), seed}, deal);
	return {...next, friend: {...friend, seat: other(friend.seat)}};
}

/**
 * The rematch of a game by turns. It follows from that game alone, so two friends who both ask for it get the same
 * one. If the player has begun it, this is their copy; if they have finished it, this is its own rematch.
 */
export async function rematchByTurns<One extends Summary>(
	match: DealtMatch,
	deal: DealMatch,
	saves: Saves<One>,
): Promise<DealtMatch> {
	// The two copies of a game that was played live have twin identities.
	const seed = derivedId(['rematch', ...[match.id, twinId(match.id)].sort()]);
	const dealt = await dealRematch(match, deal, seed);
	// Should their deals ever differ, the friends have two games, and not two copies that are at odds.
	const id = derivedId([seed, dealt.deal.setup]);
	const next = {...dealt, id, assisted: false, friend: {...dealt.friend!, live: undefined}};
	const entry = (await saves.entries()).find(one => one.id === id);
	if (entry?.result) return rematchByTurns(next, deal, saves);
	return (entry && saves.open(entry)) ?? next;
}

/** The settings of a code that the player sets for a friend to break. */
export function codeOptions(game: Game): Option[] {
	const about = 'a code for your friend to break';
	return friendOptions(game).map(option => (option.name === 'secret' ? {...option, about} : option));
}
