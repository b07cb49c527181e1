import type {Game} from '../games/game.js';
import {maxit} from '../games/maxit/index.js';
import {readOption, settle, type Choices} from '../games/options.js';
import {attempt, Refusal} from '../games/refusal.js';
import {findGame} from '../games/registry.js';
import {choicesOf, refuseExtra, type Arguments} from './arguments.js';
import {generalFlags, playFlags} from './flags.js';

/** What a command line asks to play. `choices` has the general flags too. */
export type Request = {readonly choices: Choices} & (
	| {readonly command: 'menu' | 'continue' | 'review' | 'stats'}
	| {readonly command: 'game'; readonly game: Game}
);

function isOpponent(word: string): boolean {
	const option = maxit.options.find(({name}) => name === 'opponent')!;
	return !(attempt(() => readOption(option, word)) instanceof Refusal);
}

/** Names the words of `maxit SIZE FILE OPPONENT`. Any may be left out where the rest are plain to tell. */
function byPosition(words: readonly string[]): Choices {
	refuseExtra(words.slice(3), 'maxit');
	const rest = [...words];
	const opponent = rest.length === 3 || isOpponent(rest.at(-1) ?? '') ? rest.pop() : undefined;
	const onlyFile = rest.length === 1 && /[/\\]|\.[a-z]/i.test(rest[0]!);
	const [size, board] = onlyFile ? [undefined, ...rest] : rest;
	return {size, board, opponent};
}

function merged(flags: Choices, positional: Choices): Choices {
	const given = Object.entries(positional).filter(([, value]) => value !== undefined);
	const clash = given.find(([name, value]) => (flags[name] ?? value) !== value);
	if (clash) throw new Refusal(`The ${clash[0]} is given twice, as a word and as --${clash[0]}; keep one.`);
	return {...flags, ...Object.fromEntries(given)};
}

/** Works out what a command line asks to play. Throws a `Refusal`. */
export function requestOf(parsed: Arguments): Request {
	const [first, ...rest] = parsed.words;
	const common = [...generalFlags, ...playFlags];
	if (first === 'continue' || first === 'review' || first === 'stats') {
		refuseExtra(rest, `maxit ${first}`);
		return {command: first, choices: choicesOf(parsed, common, `maxit ${first}`)};
	}

	const named = findGame(first);
	const game = named ?? maxit;
	const words = named ? rest : parsed.words;
	const command = game === maxit ? 'maxit' : `maxit ${game.id}`;
	if (game !== maxit) refuseExtra(words, command);
	const choices = merged(choicesOf(parsed, [...common, ...game.options], command), byPosition(words));
	// Bad values are refused now, before any question is asked or the screen is taken over.
	settle(game.options, choices);
	const direct = named !== undefined || game.options.some(({name}) => choices[name] !== undefined);
	return direct ? {command: 'game', game, choices} : {command: 'menu', choices};
}
