import * as fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import {attempt, Refusal} from '../../source/common/refusal.js';
import {findGame, parsePosition} from '../../source/games/registry.js';
import {analyse, deal, guess, levelMove, play, readBoard, result} from '../../source/index.js';
import {quickMaxitMove, quickTicTacToeMove} from '../../source/library/quick-play.js';
import {advance} from '../../source/match/match.js';
import {noHelpers} from '../../source/search/parallel.js';
import {inlineClient} from '../../source/threads/inline-client.js';
import {example} from '../support/matches.js';

/** A move by the game's own rules. */
function byRules(position, move) {
	const {game, view} = parsePosition(position);
	return game.position.format(advance(game, {state: view, view, steps: []}, String(move)).view);
}

const quickMove = (position, move) =>
	(position.game === 'maxit' ? quickMaxitMove : quickTicTacToeMove)(position, move);

const starts = await Promise.all([
	deal('tictactoe'),
	...[2, 3, 4, 10].flatMap(size =>
		['standard', 'classic'].map(rules => deal('maxit', {size, rules, seed: 1})),
	),
]);

/** Positions from random play, of which some are over. */
const positionsFrom = some =>
	fc
		.tuple(fc.constantFrom(...some), fc.array(fc.nat(), {maxLength: 12}))
		.map(([start, picks]) =>
			picks.reduce(
				(at, pick) => (at.legal.length > 0 ? byRules(at, at.legal[pick % at.legal.length]) : at),
				start,
			),
		);
const positions = fc.oneof(positionsFrom(starts.slice(0, 1)), positionsFrom(starts.slice(1)));

test('every legal move is made the quick way, as the rules would, and shares nothing with its position', async () => {
	await fc.assert(
		fc.property(positions, position => {
			const before = structuredClone(position);
			for (const move of position.legal.slice(0, 9)) {
				const next = quickMove(position, move);
				expect(JSON.stringify(next)).toBe(JSON.stringify(byRules(position, move)));
				for (const row of next.board) row.fill('spoilt');
			}

			expect(position).toEqual(before);
		}),
		{seed: 1, numRuns: 200},
	);
});

test('the quick way takes nothing that the rules refuse', async () => {
	const junk = fc.constantFrom(
		undefined,
		null,
		0.5,
		1000,
		-1000,
		2e9,
		'7',
		'x',
		'o',
		'j10',
		'a1',
		'row',
		'column',
		[],
		[1],
		{},
	);
	const paths = fc.constantFrom(
		'board',
		'board.0',
		'board.1.0',
		'board.1.1',
		'current',
		'reach',
		'scores',
		'scores.0',
		'scores.1',
		'mark',
		'unread',
	);
	const moves = fc.constantFrom('a1', 'a2', 'b1', 'b2', 'c3', 'a9', 'j1', '0,0', '1,1', '2,1', 'pass');
	await fc.assert(
		fc.property(positions, paths, junk, moves, (sound, path, value, move) => {
			const position = structuredClone(sound);
			const keys = path.split('.');
			const holder = keys.slice(0, -1).reduce((at, key) => at[key] ?? {}, position);
			holder[keys.at(-1)] = value;
			const quick = quickMove(position, move);
			const ruled = attempt(() => byRules(position, move));
			if (ruled instanceof Refusal) expect(quick).toBeUndefined();
			else expect(play(position, move)).toEqual(ruled);
		}),
		{seed: 1, numRuns: 3000},
	);
	expect(quickMove({...starts[1], board: Array(11).fill(Array(11).fill(1))}, 'a1')).toBeUndefined();
	for (const wrong of [{reach: 'diagonal'}, {current: 'j10'}, {current: 'nowhere'}])
		expect(quickMove({...starts[1], ...wrong}, 'a1')).toBeUndefined();
	expect(play(starts[1], ' A1 ')).toEqual(play(starts[1], 'a1'));
});

function minimax(position) {
	const gains = position.legal.map(move => {
		const next = play(position, move);
		return next.scores[1] - position.scores[0] - minimax(next);
	});
	return gains.length > 0 ? Math.max(...gains) : 0;
}

test('the values of an ending are those of minimax, and its lines reach them', async () => {
	const endings = positionsFrom(starts.slice(1, 7)).filter(
		({board}) => board.flat().filter(cell => cell !== null).length <= 9,
	);
	for (const position of await fc.sample(endings, {seed: 1, numRuns: 100})) {
		const {moves} = await analyse(position);
		expect(moves.map(({move}) => move).sort()).toEqual(position.legal);
		for (const {move, value, line} of moves) {
			const next = play(position, move);
			expect(value).toBe(next.scores[1] - position.scores[0] - minimax(next) + 0);
			const {scores, legal} = line.reduce(play, {...position, scores: [0, 0]});
			expect([legal, scores[line.length % 2] - scores[1 - (line.length % 2)]]).toEqual([[], value]);
		}
	}
});

test('a small analysis is reported once, can be aborted from there, and is the caller’s to change', async () => {
	const stop = new AbortController();
	const onUpdate = vi.fn(() => stop.abort());
	await expect(analyse(starts[0], {signal: stop.signal, onUpdate})).rejects.toThrow('aborted');
	expect(onUpdate).toHaveBeenCalledOnce();
	onUpdate.mock.calls[0][0].moves[0].line.length = 0;
	expect((await analyse(starts[0])).moves[0].line).toHaveLength(9);
});

test('a result is for the player who would be next', async () => {
	const ended = scores => ({
		...readBoard('1 2\n3 4'),
		board: [
			[null, null],
			[null, null],
		],
		scores,
	});
	expect(
		[
			[5, 4],
			[4, 4],
			[4, 5],
		].map(scores => result(ended(scores))),
	).toEqual(['win', 'draw', 'loss']);
	const after = moves => result(moves.split(' ').reduce(play, starts[0]));
	expect(['0,0', '0,0 0,1 1,0 1,1 2,0', '0,0 0,1 1,0 1,1 2,2 2,1'].map(after)).toEqual([
		null,
		'loss',
		'loss',
	]);
	const last = {...(await deal('mastermind')), guessesLeft: 1};
	expect([last, guess(last, '1234', '1234'), guess(last, '1111', '1234')].map(result)).toEqual([
		null,
		'win',
		'loss',
	]);
});

test('a board is read as a file would be', () => {
	expect(readBoard('1 2 3\n4 ** 6\n7 8 9')).toMatchObject({current: 'b2', legal: ['a2', 'b1', 'b3', 'c2']});
	expect(readBoard(example, {rules: 'classic', seed: 1}).reach).toBe('row');
	expect(readBoard(JSON.stringify(play(readBoard(example), 'b2')))).toMatchObject({
		current: 'b2',
		scores: [0, 0],
	});
	expect(() => readBoard('1 2\n3 x')).toThrow(/^The board: /);
});

test('a level moves as it does in a game', async () => {
	const start = readBoard(example);
	expect([await levelMove(start, 'expert'), await levelMove(readBoard('1 9\n2 3'), 'LEVEL4')]).toEqual([
		'c1',
		'a2',
	]);
	const random = async () => Promise.all([1, 2, 3, 4, 5].map(seed => levelMove(start, 'random', {seed})));
	expect(await random()).toEqual(await random());
	expect(new Set(await random()).size).toBeGreaterThan(1);
	expect(await levelMove(await deal('mastermind'), 'level1')).toMatch(/^[1-6]{4}$/);
	await expect(levelMove(start, 'matched')).rejects.toThrow('"matched" is no level of Maxit');
	await expect(levelMove(start, 'expert', {ms: -1})).rejects.toThrow('ms must be a number');
	await expect(
		levelMove(
			{
				...start,
				current: 'a1',
				board: [
					[null, null],
					[null, 1],
				],
			},
			'smart',
		),
	).rejects.toThrow('over');
});

test.each([
	['standard', '1 30 3\n. 9 7\n. . .', ['a1', 'a2']],
	['classic', '** -9 .\n9 15 7\n. . .', ['a2', 'b2']],
])(
	'a level slips as often as in a game of %s rules once the extremes are gone',
	async (rules, text, moves) => {
		const first = readBoard(text, {rules});
		const game = findGame('maxit');
		const state = moves.reduce((last, move) => game.play(last, move), parsePosition(first).view);
		const job = {kind: 'choose', view: state, level: 'level2', ply: 0};
		const seeds = Array.from({length: 50}, (_, seed) => String(seed));
		const client = inlineClient(() => noHelpers);
		const inGame = await Promise.all(seeds.map(async seed => (await client(game, {...job, seed}, {})).move));
		const position = moves.reduce((last, move) => play(last, move), first);
		expect(await Promise.all(seeds.map(seed => levelMove(position, 'level2', {seed})))).toEqual(inGame);
		expect(new Set(inGame).size).toBe(2);
	},
);

test('a board of another scale keeps it', async () => {
	const position = readBoard('** 100\n101 .');
	const moves = await Promise.all([1, 2, 3, 4, 5, 6].map(seed => levelMove(position, 'level3', {seed})));
	expect(new Set(moves)).toEqual(new Set(['b1']));
});
