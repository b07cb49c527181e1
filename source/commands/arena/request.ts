import {isSolo} from '../../arena/deals.js';
import type {Entry} from '../../arena/entrant.js';
import type {Game} from '../../games/game.js';
import {matched} from '../../games/ladder.js';
import {readOption, settle, thinkOption, wholeNumber, type Choices} from '../../games/options.js';
import {attempt, Refusal} from '../../common/refusal.js';
import {findGame, games} from '../../games/registry.js';
import {occupantOf} from '../../games/seats.js';
import {grouped, listed, quoted} from '../../common/words.js';
import {choicesOf, type Arguments} from '../arguments.js';
import {arenaFlags, arenaOptions} from '../bot-flags.js';
import {generalFlags} from '../common-flags.js';

/** What a command line asks of the arena. */
export type ArenaRequest = {
	readonly game: Game;
	/** The flags that were given. */
	readonly given: Choices;
	/** The levels, named as they were typed, and then the bots, named by their commands. */
	readonly entries: readonly Entry[];
	/** The number that was asked for, which may be odd, or all of the codes. */
	readonly games: number | 'all';
	readonly ms: number;
};

const mostGames = 1_000_000_000;
const usualGames = arenaFlags.find(({name}) => name === 'games')!.fallback!;

/** A word that names one of a game's levels. A game with no choice of opponent has only its expert. */
function levelEntry({options, title}: Game, word: string): Entry {
	const option = options.find(({name}) => name === 'opponent');
	const opponents = option?.values.map(({value}) => value) ?? ['expert'];
	// Matched stands for a different level for each player, and an arena has no player.
	const known = opponents.filter(
		value => occupantOf(value).kind === 'level' && ![matched, 'none'].includes(value),
	);
	const level = option ? attempt(() => readOption(option, word)) : word.toLowerCase();
	if (level instanceof Refusal || !known.includes(level))
		throw new Refusal(`${quoted(word)} is no level of ${title}; use ${listed([...known, '--bot COMMAND'])}.`);
	return {name: word, occupant: {kind: 'level', level}};
}

function botEntry(command: string): Entry {
	return {name: command, occupant: {kind: 'bot', command}};
}

function readGames(game: Game, text: string): number | 'all' {
	if (isSolo(game) && text.toLowerCase() === 'all') return 'all';
	const count = wholeNumber(text, 1, mostGames);
	if (count !== undefined) return count;
	const allowed = `a whole number from 1 to ${grouped(mostGames)}${isSolo(game) ? ', or all' : ''}`;
	throw new Refusal(`--games can't be ${quoted(text)}; use ${allowed}.`);
}

/** Works out what a command line asks of the arena. Throws a `Refusal`. */
export function arenaRequest(parsed: Arguments): ArenaRequest {
	const named = findGame(parsed.words[0]);
	const game = named ?? games[0]!;
	const flags = [...generalFlags, ...arenaFlags, ...arenaOptions(game)];
	const given = choicesOf(parsed, flags, `maxit arena${named ? ` ${game.id}` : ''}`);
	const levels = parsed.words.slice(named ? 1 : 0);
	const bots = parsed.flags.get('bot') ?? [];
	const entries = [...levels.map(word => levelEntry(game, word)), ...bots.map(botEntry)];
	const [least, wanted] = isSolo(game) ? [1, 'an entrant'] : [2, 'two entrants or more'];
	if (entries.length < least)
		throw new Refusal(`Name ${wanted}, as in: expert --bot "python3 mine.py"; see maxit arena --help.`);
	const count = readGames(game, given.games ?? usualGames);
	return {game, given, entries, games: count, ms: Number(settle([thinkOption], given).think)};
}
