// A game code: one word that holds a whole game so far. docs/friends.md describes it.
import {refuse} from '../../common/refusal.js';
import {printable} from '../../common/words.js';
import {settle, type Choices} from '../../games/options.js';
import {matched} from '../../games/ladder.js';
import type {Seat} from '../../games/seats.js';
import {newId} from '../../match/identity.js';
import {advance, replay, type DealtMatch} from '../../match/match.js';
import {isPerson, twoPeople} from '../../match/players.js';
import {resultIn} from '../../match/result.js';
import {parseDate} from '../../training/daily.js';
import {tidyName} from '../name.js';
import {hexadecimal, type Packer, type Unpacker} from '../packing.js';
import {checkedMatch, sharedChoices} from '../received.js';
import {formatWord, parseWord, type WordKind} from '../word.js';
import {layouts, type CodeLayout} from './layouts.js';

/** What a game code holds. */
export type SharedGame = {
	/** With no `friend`: it is as if both had played at the sender's keyboard. */
	readonly match: DealtMatch;
	/** The sender's name and seat. */
	readonly name: string;
	readonly seat: Seat;
	/** Who set the code that the sender broke, if a friend did. */
	readonly setBy?: string;
};

/** Game codes, as a kind of word. */
export const gameCodes: WordKind = {prefix: 'mxg', noun: 'game code', version: 1};

const seats: readonly Seat[] = [0, 1];
const moveCounts = 128;
const idDigits = 12;
/** Stands for a value that is not one of the usual ones. */
const spelledOut = Symbol('spelled out');

function packChoices(packer: Packer, layout: CodeLayout, choices: Choices): void {
	for (const [name, usual] of Object.entries(layout.choices)) {
		const value = choices[name];
		const isUsual = value === undefined || usual.includes(value);
		packer.oneOf(isUsual ? value : spelledOut, [undefined, spelledOut, ...usual]);
		if (!isUsual) packer.text(value);
	}
}

function unpackChoices(unpacker: Unpacker, layout: CodeLayout): Choices {
	const choices: Record<string, string | undefined> = {};
	for (const [name, usual] of Object.entries(layout.choices)) {
		const value = unpacker.oneOf<string | undefined | typeof spelledOut>([undefined, spelledOut, ...usual]);
		choices[name] = value === spelledOut ? printable(unpacker.text()) : value;
	}

	if (choices.opponent === matched || Object.values(choices).includes('bot'))
		refuse('its opponent is none that a code can have');
	return settle(layout.game.options, choices);
}

function packOptional(packer: Packer, text: string | undefined): void {
	packer.flag(text !== undefined);
	if (text !== undefined) packer.text(text);
}

function unpackOptional(unpacker: Unpacker, read: (text: string) => string): string | undefined {
	return unpacker.flag() ? read(unpacker.text()) : undefined;
}

/** The code of a game that `whyNoCode` has nothing against. */
export function formatGameCode({match, name, seat, setBy}: SharedGame): string {
	const {game, deal, daily} = match;
	const layout = layouts.find(one => one.game === game)!;
	return formatWord(gameCodes, packer => {
		packer.oneOf(layout, layouts);
		packChoices(packer, layout, sharedChoices(deal.choices));
		layout.packSetup(packer, deal.setup);
		// Two people share one game. Against the computer each plays their own, and the seed makes it play alike.
		if (deal.choices.opponent === 'human') packer.characters(match.id, hexadecimal);
		else packer.text(match.seed);
		packer.number(match.moves.length, moveCounts);
		for (const {before, move} of replay(match).steps) layout.packMove(packer, before, move);
		packer.oneOf(match.resigned, [undefined, ...seats]);
		packer.flag(match.assisted);
		packer.flag(daily !== undefined);
		packer.oneOf(seat, seats);
		packer.text(name);
		packOptional(packer, setBy);
	});
}

function unpackDeal(unpacker: Unpacker, layout: CodeLayout): DealtMatch {
	const choices = unpackChoices(unpacker, layout);
	const setup = layout.unpackSetup(unpacker, choices);
	const isBetweenPeople = choices.opponent === 'human';
	const id = isBetweenPeople ? unpacker.characters(idDigits, hexadecimal) : newId();
	const seed = isBetweenPeople ? id : printable(unpacker.text());
	const fields = {id, game: layout.game, seed, moves: [], assisted: false, practice: false};
	return checkedMatch({kind: 'dealt', ...fields, deal: {choices, setup}});
}

function unpackMoves(unpacker: Unpacker, layout: CodeLayout, match: DealtMatch): string[] {
	let played = replay(match);
	for (let left = unpacker.number(moveCounts); left > 0; left--)
		played = advance(match.game, played, layout.unpackMove(unpacker, played.view));
	return played.steps.map(({move}) => move);
}

/** Whether a match is a code for someone to break, at which nobody has guessed. */
export function isSetCode({game, deal, moves, resigned}: DealtMatch): boolean {
	return (
		game.hidesSecret && deal.choices.opponent === undefined && moves.length === 0 && resigned === undefined
	);
}

/** Why a match can't go into a code, if that is so. */
export function whyNoCode(match: DealtMatch): string | undefined {
	const {game, deal, friend} = match;
	const isOver = resultIn(match) !== undefined;
	if (friend?.live && !isOver) return 'A live game can be shared once it is over.';
	if (friend || twoPeople(match)) return undefined;
	if (Object.values(deal.choices).includes('bot')) return "A game against a bot can't be shared.";
	if (game.hidesSecret && !isPerson(match, 0))
		return 'To set a code for a friend, use: maxit share mastermind --secret CODE';
	return isOver ? undefined : 'Finish this game first; then it is a challenge for a friend.';
}

/** The game in the code that a text holds, with every move checked against the rules. Throws a `Refusal`. */
export function parseGameCode(text: string): SharedGame {
	return parseWord(gameCodes, text, unpacker => {
		const layout = unpacker.oneOf(layouts);
		const dealt = unpackDeal(unpacker, layout);
		const moves = unpackMoves(unpacker, layout, dealt);
		const resigned = unpacker.oneOf([undefined, ...seats]);
		const assisted = unpacker.flag();
		// A daily's seed holds its date.
		const daily = unpacker.flag() ? parseDate(dealt.seed.replace('daily-', '')) : undefined;
		const match = checkedMatch({...dealt, moves, resigned, assisted, daily});
		const isShareable = isSetCode(match) ? isPerson(match, 0) : whyNoCode(match) === undefined;
		if (!isShareable || (daily && !match.game.daily)) refuse('it holds no game that can be shared');
		const seat = unpacker.oneOf(seats);
		return {match, seat, name: tidyName(unpacker.text()), setBy: unpackOptional(unpacker, tidyName)};
	});
}
