import {existsSync} from 'node:fs';
import type {Game} from '../games/game.js';
import {maxit} from '../games/maxit/index.js';
import {readOption, settle, type Choices} from '../games/options.js';
import {isFromFriend} from '../friends/pasted.js';
import {attempt, Refusal} from '../common/refusal.js';
import {findGame, games} from '../games/registry.js';
import {listed, quoted} from '../common/words.js';
import {choicesOf, refuseExtra, type Arguments} from './arguments.js';
import {botFlags} from './bot-flags.js';
import {generalFlags, playFlags} from './common-flags.js';
import {commandNames, commands, findCommand, levelOption, type Command} from './flags.js';
import {listenFlag, menuFlags} from './friend-flags.js';
import {meant} from './spelling.js';

/** What a command line asks for. */
export type Request = Pick<Arguments, 'flags'> & {
	readonly command: 'menu' | 'game' | keyof typeof commands;
	/** The game that was named, or else Maxit. */
	readonly game: Game;
	/** The game that followed a command, if one did. */
	readonly named?: Game;
	/** With the general flags too. */
	readonly choices: Choices;
	/** The number, the file or the text that follows the command. */
	readonly which?: string;
};

const common = [...generalFlags, ...playFlags, listenFlag];
const opponentOption = maxit.options.find(({name}) => name === 'opponent')!;

function isOpponent(word: string): boolean {
	return !(attempt(() => readOption(opponentOption, word)) instanceof Refusal);
}

/** Refuses a slip for a command or an opponent, which would otherwise pass for a size or a file. */
function refuseSlip(word: string): void {
	const known = [
		...commandNames,
		'solve',
		'arena',
		...games.map(({id}) => id),
		...opponentOption.values.map(({value}) => value),
	];
	const near = existsSync(word) ? undefined : meant(word, known);
	if (near !== undefined)
		throw new Refusal(`${quoted(word)} is no size, file or opponent; did you mean "maxit ${near}"?`);
}

function looksLikeFile(word: string): boolean {
	if (/^\d+$/.test(word)) return false;
	return existsSync(word) || /[/\\]|\.[a-z]/i.test(word);
}

/** Names the words of `maxit SIZE FILE OPPONENT`. Any may be left out where the rest are plain to tell. */
function byPosition(words: readonly string[]): Choices {
	refuseExtra(words.slice(3), 'maxit');
	const opponentAt = words.length === 3 ? 2 : words.findLastIndex(isOpponent);
	const opponent = words[opponentAt];
	const rest = words.filter((_, index) => index !== opponentAt);
	for (const word of rest) refuseSlip(word);
	if (rest.length === 1 && looksLikeFile(rest[0]!)) return {board: rest[0], opponent};
	return {size: rest[0], board: rest[1], opponent};
}

function merged(flags: Choices, positional: Choices): Choices {
	const given = Object.entries(positional).filter(([, value]) => value !== undefined);
	const clash = given.find(([name, value]) => (flags[name] ?? value) !== value);
	if (clash) throw new Refusal(`The ${clash[0]} is given twice, as a word and as --${clash[0]}; keep one.`);
	return {...flags, ...Object.fromEntries(given)};
}

function commandRequest(
	command: keyof typeof commands,
	words: readonly string[],
	parsed: Arguments,
): Request {
	const {takes, flags}: Command = commands[command];
	const named = takes.includes('game') ? findGame(words[0]) : undefined;
	const game = named ?? maxit;
	const rest = words.slice(named ? 1 : 0);
	const choices = choicesOf(parsed, [...common, ...flags(game)], `maxit ${command}`);
	// A chat may have broken a code into several words.
	if (takes.includes('text')) return {command, game, choices, which: words.join(' '), flags: parsed.flags};
	if (!named && words.length > 0 && takes.includes('game') && !takes.includes('which'))
		throw new Refusal(`${quoted(words[0]!)} is no game; use ${listed(games.map(({id}) => id))}.`);
	refuseExtra(takes.includes('which') ? rest.slice(1) : rest, `maxit ${command}`);
	return {command, game, named, choices, which: rest[0], flags: parsed.flags};
}

/** Works out what a command line asks for. Throws a `Refusal`. */
export function requestOf(parsed: Arguments): Request {
	if (new Set(parsed.flags.get('bot')).size > 1)
		throw new Refusal('--bot is given twice; for two bots see maxit arena --help.');
	// A game's name may come in several words: tic tac toe.
	const asOneWord = parsed.words.join('');
	const [first = '', ...rest] = findGame(asOneWord) ? [asOneWord] : parsed.words;
	const name = findCommand(first);
	if (name) return commandRequest(name, rest, parsed);
	if (isFromFriend(first) && !looksLikeFile(first)) return commandRequest('open', parsed.words, parsed);

	const named = findGame(first);
	const game = named ?? maxit;
	const words = named ? rest : parsed.words;
	const command = game === maxit ? 'maxit' : `maxit ${game.id}`;
	const flags = choicesOf(parsed, [...common, ...botFlags, ...menuFlags, ...game.options], command);
	if (game !== maxit) refuseExtra(words, command);
	const given = merged(flags, byPosition(words));
	const seat = game.options.find(({seatsBot}) => seatsBot)!.name;
	if (given.bot !== undefined && (given[seat] ?? 'bot') !== 'bot')
		throw new Refusal(`The bot is the ${seat}; leave out either.`);
	const choices = given.bot === undefined ? given : {...given, [seat]: 'bot'};
	// Bad values are refused now, before any question is asked or the screen is taken over.
	settle(game.options, choices);
	const direct = named !== undefined || game.options.some(option => choices[option.name] !== undefined);
	return {command: direct ? 'game' : 'menu', game, choices, flags: parsed.flags};
}

/** The level of puzzle that a command line asks for, if any. */
export function levelOf(choices: Choices): number | undefined {
	const {level} = settle([levelOption], choices);
	return level === undefined ? undefined : Number(level);
}
