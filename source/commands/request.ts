import {existsSync} from 'node:fs';
import type {Game} from '../games/game.js';
import {maxit} from '../games/maxit/index.js';
import {readOption, settle, type Choices} from '../games/options.js';
import {attempt, Refusal} from '../games/refusal.js';
import {findGame, games} from '../games/registry.js';
import {quoted} from '../games/words.js';
import {choicesOf, refuseExtra, type Arguments} from './arguments.js';
import {generalFlags, playFlags, recordFlags} from './flags.js';
import {meant} from './spelling.js';

/** What a command line asks to play. `choices` has the general flags too. */
export type Request = {readonly choices: Choices} & (
	| {readonly command: 'menu' | keyof typeof recordFlags; readonly which?: string}
	| {readonly command: 'game'; readonly game: Game}
);

const commands = Object.keys(recordFlags) as Array<keyof typeof recordFlags>;
const opponentOption = maxit.options.find(({name}) => name === 'opponent')!;

function isOpponent(word: string): boolean {
	return !(attempt(() => readOption(opponentOption, word)) instanceof Refusal);
}

/** Refuses a slip for a command or an opponent, which would otherwise pass for a size or a file. */
function refuseSlip(word: string): void {
	const known = [
		...commands,
		'solve',
		'arena',
		...games.map(({id}) => id),
		...opponentOption.values.map(({value}) => value),
	];
	const near = existsSync(word) ? undefined : meant(word, known);
	if (near !== undefined)
		throw new Refusal(`${quoted(word)} is no size, file or opponent; did you mean "maxit ${near}"?`);
}

/** Names the words of `maxit SIZE FILE OPPONENT`. Any may be left out where the rest are plain to tell. */
function byPosition(words: readonly string[]): Choices {
	refuseExtra(words.slice(3), 'maxit');
	const at = words.length === 3 ? 2 : words.findLastIndex(isOpponent);
	const rest = words.filter((_, index) => index !== at);
	for (const word of rest) refuseSlip(word);
	const [first = ''] = rest;
	const onlyFile =
		rest.length === 1 && !/^\d+$/.test(first) && (existsSync(first) || /[/\\]|\.[a-z]/i.test(first));
	const [size, board] = onlyFile ? [undefined, first] : rest;
	return {size, board, opponent: words[at]};
}

function merged(flags: Choices, positional: Choices): Choices {
	const given = Object.entries(positional).filter(([, value]) => value !== undefined);
	const clash = given.find(([name, value]) => (flags[name] ?? value) !== value);
	if (clash) throw new Refusal(`The ${clash[0]} is given twice, as a word and as --${clash[0]}; keep one.`);
	return {...flags, ...Object.fromEntries(given)};
}

/** Works out what a command line asks to play. Throws a `Refusal`. */
export function requestOf(parsed: Arguments): Request {
	// A game's name may come in several words: tic tac toe.
	const [first, ...rest] = findGame(parsed.words.join('')) ? [parsed.words.join('')] : parsed.words;
	const common = [...generalFlags, ...playFlags];
	const bare = commands.find(name => name === first);
	if (bare) {
		const choices = choicesOf(parsed, [...common, ...recordFlags[bare]], `maxit ${bare}`);
		refuseExtra(rest.slice(bare === 'review' || bare === 'continue' ? 1 : 0), `maxit ${bare}`);
		return {command: bare, choices, which: rest[0]};
	}

	const named = findGame(first);
	const game = named ?? maxit;
	const words = named ? rest : parsed.words;
	const command = game === maxit ? 'maxit' : `maxit ${game.id}`;
	const flags = choicesOf(parsed, [...common, ...game.options], command);
	if (game !== maxit) refuseExtra(words, command);
	const choices = merged(flags, byPosition(words));
	// Bad values are refused now, before any question is asked or the screen is taken over.
	settle(game.options, choices);
	const direct = named !== undefined || game.options.some(({name}) => choices[name] !== undefined);
	return direct ? {command: 'game', game, choices} : {command: 'menu', choices};
}
