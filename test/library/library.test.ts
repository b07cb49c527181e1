import {getEventListeners} from 'node:events';
import {expect, test, vi} from 'vitest';
import {analyse, deal, guess, play} from '../../source/index.js';
import {analyseWith} from '../../source/library/analyse.js';
import {engine, example, matchOf, viewOf} from '../support/matches.js';

// There is no built worker beside the source, so the library does its jobs on this thread.
const start = matchOf('maxit').game.position.format(viewOf('maxit', {board: example}));

test('values every legal move, best first, with lines that play out', async () => {
	const {moves} = await analyse(start);
	expect(moves.map(({move}) => move).sort()).toEqual(start.legal);
	expect(moves.map(({value}) => value)).toEqual(moves.map(({value}) => value).sort((a, b) => b - a));
	expect(moves[0]).toMatchObject({move: 'c1', value: 17, exact: true});
	const end = moves[0].line.reduce(play, start);
	expect([end.legal, Math.abs(end.scores[0] - end.scores[1])]).toEqual([[], 17]);
	expect(await analyse(end)).toEqual({moves: []});
	expect(() => play(end, 'a1')).toThrow('The game is over.');
});

test('values only the moves that are asked for, besides the best', async () => {
	expect(await analyse(start, {moves: ['A1']})).toMatchObject({
		moves: [{move: 'c1'}, {move: 'a1', value: -10}],
	});
});

test('play leaves its position alone, turns the scores round and refuses an illegal move', async () => {
	const next = play(Object.freeze(start), 'b2');
	expect(next).toMatchObject({current: 'b2', scores: [0, 22]});
	expect(() => play(next, 'a1')).toThrow('a1 is not in row b or column 2.');
	expect(play(await deal('tictactoe'), '2,0')).toMatchObject({board: {0: [null, null, 'x']}, mark: 'o'});
});

test('deals as the command line does', async () => {
	const {board} = await deal('maxit', {size: 4, seed: 7, rules: undefined});
	expect(board.flat()).toEqual(matchOf('maxit', {size: '4', seed: '7'}).deal.setup.cells);
	expect(await deal('mastermind', {repeats: false, pegs: 5})).toMatchObject({
		pegs: 5,
		repeats: false,
		clues: [],
	});
	expect((await deal('mastermind', {repeats: true})).repeats).toBe(true);
});

test('a code is broken by analysing and guessing', async () => {
	let position = await deal('mastermind', {colours: 4, guesses: 4});
	while (position.clues.at(-1)?.exact !== 4)
		position = guess(position, (await analyse(position, {ms: 30_000})).moves[0].move, '4231');
	expect(() => guess({...position, guessesLeft: 0}, '1111', '4231')).toThrow('The game is over.');
	expect(() => play(position, '1111')).toThrow('use guess(');
});

test('streams, and can be aborted', async () => {
	const stop = new AbortController();
	const onUpdate = vi.fn(() => stop.abort());
	const large = await deal('maxit', {size: 10});
	await expect(analyseWith(engine, large, {signal: stop.signal, onUpdate})).rejects.toThrow('aborted');
	await expect(analyse(start, {signal: stop.signal})).rejects.toThrow('aborted');
	expect(onUpdate.mock.calls[0][0].moves[0]).toMatchObject({exact: false});
	expect((await analyse(large, {nodes: 1000})).moves).toHaveLength(100);
});

test.each([
	[
		'throws',
		failure => () => {
			throw failure;
		},
	],
	['rejects', failure => async () => Promise.reject(failure)],
])('an onUpdate that %s makes the analysis reject', async (_, failing) => {
	const failure = new Error('mine');
	const large = await deal('maxit', {size: 8, seed: 1});
	await expect(analyse(large, {nodes: 50_000, onUpdate: failing(failure)})).rejects.toBe(failure);
});

test('only an analysis with no limit and no signal is held to a second', async () => {
	const {signal} = new AbortController();
	const client = vi.fn(async () => []);
	const large = await deal('maxit', {size: 5});
	for (const options of [{}, {signal}, {nodes: 5}, {signal, ms: 7}])
		await analyseWith(client, large, options);
	expect(client.mock.calls.map(([, , {ms}]) => ms)).toEqual([1000, undefined, undefined, 7]);
	expect(getEventListeners(signal, 'abort')).toEqual([]);
});

test.each(['counts', 'pegs'])('a code that is broken leaves no move, with feedback by %s', async feedback => {
	const broken = guess(await deal('mastermind', {feedback}), '1234', '1234');
	expect(await analyse(broken)).toEqual({moves: []});
	expect(() => guess(broken, '1111', '1234')).toThrow('The game is over.');
});

test.each([
	['maxit', {size: 8}],
	['maxit', {size: 6, rules: 'classic'}],
	['mastermind', {pegs: 5}],
	['tictactoe', {}],
])('an analysis of %s %j and its updates survive JSON', async (game, settings) => {
	const all = [];
	const position = await deal(game, {...settings, seed: 1});
	all.push(await analyse(position, {nodes: 50_000, onUpdate: update => all.push(update)}));
	expect(JSON.parse(JSON.stringify(all))).toEqual(all);
	expect(
		all.flatMap(({moves}) => moves).every(({lower, value, upper}) => lower <= value && value <= upper),
	).toBe(true);
});

test.each([
	['maxit', {size: 4}],
	['maxit', {size: 5, rules: 'classic'}],
	['mastermind', {colours: 4}],
])('the bounds of a hurried analysis of %s %j hold the proven values', async (game, settings) => {
	const position = await deal(game, {...settings, seed: 1});
	const {moves: hurried} = await analyse(position, {nodes: 0});
	const {moves: proven} = await analyse(position, {nodes: 1e9, moves: hurried.map(({move}) => move)});
	expect([hurried[0].exact, proven.every(({exact}) => exact)]).toEqual([false, true]);
	for (const {move, lower, upper} of hurried) {
		const {value} = proven.find(one => one.move === move);
		expect(value).toSatisfy(() => lower <= value && value <= upper);
	}
});

test.each([
	[async () => analyse({game: 'maxit'}), 'Not a position: board is missing.'],
	[async () => analyse(start, {ms: Number.NaN}), 'ms must be a number'],
	[async () => analyse(start, {moves: ['z1']}), 'z1 is off the board'],
	[async () => deal('chess'), '"chess" is no game'],
	[async () => deal('maxit', {board: 'fixtures/boards/first.txt'}), '"board" is no setting of Maxit'],
	[async () => deal('maxit', {size: 11}), /^Size "11" is not 2 to 10\.$/],
])('refusal %#', async (call, reason) => {
	await expect(call()).rejects.toThrow(reason);
});
