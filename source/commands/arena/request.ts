import {isSolo} from '../../arena/schedule.js';
import type {Game} from '../../games/game.js';
import {matched} from '../../games/ladder.js';
import {readOption, settle, thinkOption, wholeNumber, type Choices} from '../../games/options.js';
import {attempt, Refusal} from '../../common/refusal.js';
import {findGame, games} from '../../games/registry.js';
import {grouped, listed, quoted} from '../../common/words.js';
import {choicesOf, type Arguments} from '../arguments.js';
import {arenaFlags, arenaOptions, generalFlags} from '../flags.js';

/** What a command line asks of the arena. */
export type ArenaRequest = {
	readonly game: Game;
	/** The flags that were given. */
	readonly given: Choices;
	/** The built-in entrants: each as it was typed, and the level that it stands for. */
	readonly levels: ReadonlyArray<{readonly name: string; readonly level: string}>;
	readonly bots: readonly string[];
	readonly games: number;
	readonly ms: number;
};

const mostGames = 1_000_000_000;
const usualGames = arenaFlags.find(({name}) => name === 'games')!.fallback!;

function levelOf({options, title}: Game, word: string): string {
	const option = options.find(({name}) => name === 'opponent');
	const known = (option?.values.map(({value}) => value) ?? ['expert']).filter(
		value => value !== 'human' && value !== matched,
	);
	const level = option ? attempt(() => readOption(option, word)) : word.toLowerCase();
	if (typeof level === 'string' && known.includes(level)) return level;
	throw new Refusal(`${quoted(word)} is no level of ${title}; use ${listed([...known, '--bot COMMAND'])}.`);
}

/** Works out what a command line asks of the arena. Throws a `Refusal`. */
export function arenaRequest(parsed: Arguments): ArenaRequest {
	const named = findGame(parsed.words[0]);
	const game = named ?? games[0]!;
	const flags = [...generalFlags, ...arenaFlags, ...arenaOptions(game)];
	const given = choicesOf(parsed, flags, `maxit arena${named ? ` ${game.id}` : ''}`);
	const levels = parsed.words.slice(named ? 1 : 0).map(name => ({name, level: levelOf(game, name)}));
	const bots = parsed.flags.get('bot') ?? [];
	const [least, wanted] = isSolo(game) ? [1, 'an entrant'] : [2, 'two entrants or more'];
	if (levels.length + bots.length < least)
		throw new Refusal(`Name ${wanted}, as in: expert --bot "python3 mine.py"; see maxit arena --help.`);
	const count = wholeNumber(given.games ?? usualGames, 1, mostGames);
	if (count === undefined)
		throw new Refusal(
			`--games can't be ${quoted(given.games!)}; use a whole number from 1 to ${grouped(mostGames)}.`,
		);
	return {game, given, levels, bots, games: count, ms: Number(settle([thinkOption], given).think)};
}
