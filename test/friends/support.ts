import {expect} from 'vitest';
import {pick} from '../../source/common/random.js';
import {shareLine} from '../../source/friends/code/sharing.js';
import {dealWithFriend} from '../../source/friends/new-game.js';
import {dealer} from '../../source/app/dealer.js';
import {findGame} from '../../source/games/registry.js';
import {replay} from '../../source/match/match.js';
import {Store} from '../../source/storage/store.js';
import {engine, playOut} from '../support/matches.js';

/** Deals as a run with this seed would. */
export const dealing = (seed = 'seed') => dealer(seed, {engine, notify: () => undefined});

/** A game with a friend, who moves second unless the choices say otherwise. */
export async function withFriend(id, choices = {}, moves = [], friend = {name: 'Bob'}) {
	const match = await dealWithFriend(findGame(id), choices, friend, dealing());
	return {...match, moves: replay({...match, moves}).steps.map(({move}) => move)};
}

/** Any legal move. */
function anyMove(game, view, random) {
	if (game.legalMoves) return pick(game.legalMoves(view), random);
	const {pegs, colours} = view.shape;
	const first = random(colours);
	return Array.from({length: pegs}, (_, peg) => '1234567890'[(first + peg) % colours]).join('');
}

/** A match played to its end at random. */
export const finished = match => playOut(match, (view, _, random) => anyMove(match.game, view, random)).match;

/** A match's code alone. */
export const codeOf = (match, name = 'Ann') => shareLine(match, name).replace('maxit open ', '');

/** The last game code in some output. */
export const codeIn = text => text.match(/mxg1[a-z\d]+/g).at(-1);

/** What a data folder lists. */
export const entriesIn = async folder => new Store(folder, () => undefined).entries();

/** Checks that two data folders each hold one finished game, the same from either side, and nothing else. */
export async function expectOneGame(folders, moves) {
	const stores = folders.map(folder => new Store(folder, notice => expect.fail(notice)));
	const records = await Promise.all(stores.map(async store => store.entries()));
	expect(records).toMatchObject(
		[0, 1].map(seat => [{seat, practice: false, result: {winner: records[0][0].result.winner}}]),
	);
	const [first, second] = stores.map((store, side) => store.open(records[side][0]));
	expect([first.moves, second.moves]).toEqual([moves, moves]);
	expect(second.deal.setup).toEqual(first.deal.setup);
}
