import {isCodeBreaking} from '../../arena/deals.js';
import type {Enrolment} from '../../arena/entrant.js';
import type {Game} from '../../games/game.js';
import {levelNamed, levelsOf} from '../../games/levels.js';
import {readCount, settle, thinkOption, wholeNumber, type Choices} from '../../games/options.js';
import {refuse} from '../../common/refusal.js';
import {findGame, games} from '../../games/registry.js';
import {grouped, listed, quoted} from '../../common/words.js';
import {choicesOf, type Arguments} from '../arguments.js';
import {arenaFlags, arenaOptions} from '../bot-flags.js';
import {generalFlags} from '../common-flags.js';
import {readRoster} from './roster.js';

/** What a command line asks of the arena. */
export type ArenaRequest = {
	readonly game: Game;
	/** The flags that were given. */
	readonly given: Choices;
	/** The levels, named as they were typed, then the bots, named by their commands, and then the roster. */
	readonly entries: readonly Enrolment[];
	readonly roster: readonly Enrolment[];
	/** The one entry is a bot, which is to be told its level. */
	readonly isPlacement: boolean;
	/** The number that was asked for, which may be odd, or all of the codes. */
	readonly games: number | 'all';
	readonly ms: number;
	readonly concurrency: number;
	readonly only: number | undefined;
};

/** The limit on games, which is also that of `--sprt` unless another is given. */
export const mostGames = 1_000_000_000;
const mostAtOnce = 256;
const usualGames = arenaFlags.find(({name}) => name === 'games')!.fallback!;

function levelEntry(game: Game, word: string): Enrolment {
	const level = levelNamed(game, word);
	if (level === undefined)
		refuse(
			`${quoted(word)} is no level of ${game.title}; use ${listed([...levelsOf(game), '--bot COMMAND'])}.`,
		);
	return {name: word, occupant: {kind: 'level', level}};
}

function botEntry(command: string): Enrolment {
	return {name: command, occupant: {kind: 'bot', command}};
}

function readGames(game: Game, {games: text, sprt}: Choices): number | 'all' {
	if (text === undefined) return sprt === 'yes' ? mostGames : Number(usualGames);
	if (isCodeBreaking(game) && text.toLowerCase() === 'all') return 'all';
	const count = wholeNumber(text, 1, mostGames);
	if (count !== undefined) return count;
	const allowed = `a whole number from 1 to ${grouped(mostGames)}${isCodeBreaking(game) ? ', or all' : ''}`;
	refuse(`--games can't be ${quoted(text)}; use ${allowed}.`);
}

function readOnly({only, seed}: Choices): number | undefined {
	if (only === undefined) return undefined;
	const number = Number(readCount('only', 1, mostGames)(only));
	if (seed === undefined) refuse('--only plays a game again, so it needs the --seed that its run printed.');
	return number;
}

function checkEntries(game: Game, entries: readonly Enrolment[], {sprt}: Choices): void {
	if (sprt === 'yes' && entries.length !== 2)
		refuse('--sprt compares two entrants, as in: --bot "python3 old.py" --bot "python3 new.py".');
	const hasBot = entries.some(({occupant}) => occupant.kind === 'bot');
	const [least, wanted] = isCodeBreaking(game) ? [1, 'an entrant'] : [2, 'two entrants or more, or one bot'];
	if (entries.length < least && !hasBot)
		refuse(`Name ${wanted}, as in: expert --bot "python3 mine.py"; see maxit arena --help.`);
}

/** Works out what a command line asks of the arena. Throws a `Refusal`. */
export function arenaRequest(parsed: Arguments): ArenaRequest {
	const named = findGame(parsed.words[0]);
	const game = named ?? games[0]!;
	const flags = [...generalFlags, ...arenaFlags, ...arenaOptions(game)];
	const given = choicesOf(parsed, flags, `maxit arena${named ? ` ${game.id}` : ''}`);
	const levels = parsed.words.slice(named ? 1 : 0).map(word => levelEntry(game, word));
	const bots = (parsed.flags.get('bot') ?? []).map(botEntry);
	const roster = given.roster === undefined ? [] : readRoster(given.roster);
	const entries = [...levels, ...bots, ...roster];
	checkEntries(game, entries, given);

	const isLoneBot = entries.length === 1 && !isCodeBreaking(game);
	// Where the levels have no ratings, a lone bot plays them all.
	if (isLoneBot && !game.ladder) entries.unshift(...levelsOf(game).map(level => levelEntry(game, level)));
	return {
		game,
		given,
		entries,
		roster,
		isPlacement: isLoneBot && game.ladder !== undefined,
		games: readGames(game, given),
		ms: Number(settle([thinkOption], given).think),
		concurrency: Number(readCount('concurrency', 1, mostAtOnce)(given.concurrency ?? '1')),
		only: readOnly(given),
	};
}
