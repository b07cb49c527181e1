import {describe, expect, test, vi} from 'vitest';
import {commentaryOf, placeInWords, worthsOf} from '../../source/analysis/commentary.js';
import {gradeInWords, mistakesOf, outlookInWords} from '../../source/analysis/grades.js';
import {written} from '../../source/common/message.js';
import {fromPosition, replay} from '../../source/match/match.js';
import {playersOf} from '../../source/match/players.js';
import {Review} from '../../source/analysis/review.js';
import {pathOf} from '../../source/match/tree.js';
import {engine, example, matchOf} from '../support/matches.js';

vi.useFakeTimers({toFake: ['performance']});

const match = matchOf('maxit', {board: example}, ['a1', 'c1', 'c2']);
const finished = matchOf('maxit', {board: example}, ['a2', 'a3', 'c3', 'c1', 'b1', 'a1']);
const code = (moves, choices) => matchOf('mastermind', {pegs: '3', colours: '4', ...choices}, moves);
const positionOf = game => fromPosition(game.game, replay(game).state, {kind: 'person'});

const playersIn = review => playersOf(review.match, 'You');
const outlookOf = review => outlookInWords(review.match, review.snapshot().root, playersIn(review));
const shown = review => pathOf(review.snapshot().node).join(' ');
const place = review => placeInWords(review, playersIn(review)).map(written);
const comments = review => commentaryOf(review, playersIn(review)).map(written);
const worthsAt = review =>
	new Map([...worthsOf(review.match.game, review.snapshot().node)].map(([move, {text}]) => [move, text]));

async function studied(game) {
	const review = new Review(game, engine);
	await review.study();
	return review;
}

/** A client that notes what it is asked, and proves only c1. */
const noting =
	asked =>
	async (game, {view, moves}, {ms}) => {
		asked.push(`${moves.length === game.legalMoves(view).length ? 'all' : moves[0]} ${ms}`);
		vi.advanceTimersByTime(ms);
		return (moves.length > 0 ? moves : ['a1']).map(move => ({move, value: 0, exact: move === 'c1'}));
	};

describe('the work', () => {
	test('finds the best result that the board allowed', async () => {
		expect(outlookOf(new Review(match, engine))).toBe('');
		const review = await studied(match);
		expect([review.snapshot().stage, outlookOf(review)]).toEqual(['done', 'With best play: You win by 17.']);
	});

	test('goes to the position on show, then from the end, then to estimates, and is not done twice', async () => {
		const asked = [];
		const review = new Review(match, noting(asked));
		await review.study();
		await review.study();
		expect(asked).toEqual(['all 200', 'c2 50', 'c1 50', 'all 4000', 'c2 4000']);
		expect(outlookOf(review)).toBe('With best play: a draw (estimate).');
		expect(written(gradeInWords({rank: 'good', exact: false, text: 'Fine.'}))).toBe('Good (estimate). Fine.');
	});

	test('keeps to the total time of a quick look, and to the time given for a long one', async () => {
		const asked = [];
		const review = new Review(match, noting(asked));
		await review.skim(undefined, 70);
		await review.refine(undefined, 9);
		expect(asked).toEqual(['c2 50', 'c1 20', 'c2 9', 'a1 9']);
	});

	test('shares a total among the long looks', async () => {
		const asked = [];
		await new Review(match, noting(asked)).refine(undefined, undefined, 600);
		expect(asked).toEqual(['c2 200', 'c1 200', 'a1 200']);
	});

	test('stops where it is when it is cancelled', async () => {
		const stop = new AbortController();
		const client = vi.fn(async () => stop.abort());
		const review = new Review(match, client);
		await review.study(stop.signal);
		expect(client).toHaveBeenCalledOnce();
		expect([review.grades(), review.snapshot().stage]).toEqual([Array(3).fill(undefined), 'grading']);
	});

	test('has nothing left once every move has had its quick look', async () => {
		const review = new Review(match, engine);
		await review.skim();
		expect(review.snapshot().left).toBe(0);
	});

	test('is shown as it comes', async () => {
		const early = [{move: 'b2', value: 3, exact: false}];
		const review = new Review(match, async (_game, _job, {onUpdate}) => onUpdate(early));
		await review.look(200);
		expect(worthsAt(review)).toEqual(new Map([['b2', '~+3']]));
	});

	test('never puts an estimate in the place of a proven par', async () => {
		const asked = [];
		const proven = new Review({...match, par: {value: 17, exact: true}}, noting(asked));
		await proven.findPar();
		expect(asked).toEqual([]);
		await proven.look(200);
		const rough = new Review({...match, par: {value: 9, exact: false}}, noting(asked));
		await rough.findPar();
		expect([proven, rough].map(review => review.findings().par)).toEqual([
			{value: 17, exact: true},
			{value: 0, exact: false},
		]);
	});
});

describe('mistakes', () => {
	test("are a person's own, and are toured worst first", async () => {
		const review = await studied(matchOf('tictactoe', {}, ['1 1', '1 0', '1 2', '0 0', '2 2']));
		expect(review.grades().map(({cost}) => cost)).toEqual([0, 1, 1, 0, 1]);
		expect(review.findings()).toMatchObject({accuracy: 33, mistakes: [2, 4]});
		expect([1, 2, 3].map(() => review.showMistake() ?? review.at)).toEqual([2, 4, 2]);
	});

	test('come dearest first, without good moves or those too deep to see', () => {
		const grades = [
			{rank: 'miss', cost: 2, visible: true},
			{rank: 'good', cost: 3, visible: true},
			{rank: 'blunder', cost: 20, visible: false},
			{rank: 'inaccuracy', cost: 5, visible: true},
		];
		const steps = grades.map(() => ({seat: 0}));
		expect(mistakesOf(matchOf('maxit'), steps, grades)).toEqual([3, 0]);
	});

	test('are not denied before the moves are graded', async () => {
		const review = new Review(matchOf('maxit', {board: example}, ['c1']), engine);
		expect(() => review.showMistake()).toThrow('still being graded');
		await review.skim();
		expect(() => review.showMistake()).toThrow('There was no mistake that could be seen.');
	});
});

describe('the walk', () => {
	test('goes through the game and stops at its ends', () => {
		const review = new Review(finished, engine);
		review.back();
		expect([place(review), comments(review)]).toEqual([['Move 1 of 6', 'You play a2'], []]);
		for (let step = 0; step < 9; step++) review.forward();
		expect([place(review), comments(review)]).toEqual([['The end'], ['You win, 68 to 63.']]);
		expect(worthsAt(review).size).toBe(0);
		review.back();
		expect(place(review)).toEqual(['Move 6 of 6', 'Computer plays a1']);
	});

	test('shows the final margin of each move, and the grade of the one played', async () => {
		const review = await studied(match);
		const worths = worthsAt(review);
		expect([[...worths][0], worths.get('a1'), worths.size]).toEqual([['c1', '+17'], '-10', 9]);
		expect(comments(review)).toEqual([
			expect.stringMatching(/^Miss\. It costs 27 points/),
			expect.stringMatching(/^It takes 11 and leaves the 29/),
		]);
	});

	test('follows the best line to its end, and comes back by the same steps', async () => {
		const review = await studied(matchOf('maxit', {board: example}, ['c1']));
		const {line} = review.snapshot().node.evaluations[0];
		review.followBest();
		expect(place(review)).toEqual(['The best line: c1']);
		for (let step = 0; step < 12; step++) review.forward();
		await review.look(200);
		expect([shown(review), review.at]).toEqual([line.join(' '), 0]);
		expect(place(review)).toEqual(['The best line: c1, b1, b2, a2, a3, a1']);
		expect(comments(review)).toEqual([expect.stringMatching(/^You win, /)]);
		line.forEach(() => review.back());
		expect([shown(review), review.snapshot().detour]).toEqual(['', undefined]);
	});

	test('refutes the move of the game, once that is known, even from a detour', async () => {
		const review = new Review(match, engine);
		expect(() => review.followRefutation()).toThrow('no such line');
		await review.skim();
		review.play('b2');
		review.followRefutation();
		expect(place(review)).toEqual(['After the move: a1']);
		review.show(3);
		expect(() => review.followRefutation()).toThrow('no such line');
	});

	test('tries any move, says what is wrong with it, and leaves the game as it was', async () => {
		const review = await studied(match);
		review.play('C2');
		expect([place(review), comments(review)]).toEqual([['What if: c2'], []]);
		await review.study();
		expect(comments(review)).toEqual([
			expect.stringMatching(/^The best move is c1\. With best play: /),
			expect.stringMatching(/^As for c2: It /),
		]);
		expect(() => review.play('a1')).toThrow('a1 is not in');
		review.show(2);
		expect(shown(review)).toBe('a1 c1');
	});

	test('names only the last moves of a long detour, which may end in a draw', () => {
		const review = new Review(matchOf('tictactoe', {}, ['0 0']), engine);
		for (const cell of ['b2', 'a1', 'a2', 'c2', 'b1', 'b3', 'a3', 'c1']) review.play(cell);
		expect(place(review)).toEqual(['What if: … 1 0, 1 2, 0 1, 2 1, 2 0, 0 2']);
		review.play('c3');
		review.forward();
		expect(comments(review)).toEqual(['Draw game.']);
	});

	test('gives a grid results in words', async () => {
		const review = await studied(positionOf(matchOf('tictactoe', {}, ['1 1', '1 0'])));
		expect(new Set(worthsAt(review).values())).toEqual(new Set(['win', 'draw']));
		expect(outlookOf(review)).toBe('With best play: Player 1 wins.');
	});

	test('shows a resignation only at the end', async () => {
		const review = await studied({...code(['111'], {secret: '123'}), resigned: 0});
		expect(comments(review)[0]).toMatch(/It narrows 64 codes down to 27\./);
		review.forward();
		expect(comments(review)).toEqual(['The code was 123.']);
	});

	test('from a position goes on by the best move', async () => {
		const review = await studied(positionOf(matchOf('maxit', {board: example})));
		expect([place(review), comments(review)]).toEqual([
			['The start'],
			['The best move is c1. With best play: Player 1 wins by 17.'],
		]);
		expect(review.findings().par).toEqual({value: 17, exact: true});
		review.forward();
		expect(place(review)).toEqual(['So far: c1']);
	});

	test('with a physical set takes guesses and answers in turn, and advises', async () => {
		const review = new Review(positionOf(code([], {breaker: 'computer'})), engine);
		review.play('red red green');
		await review.study();
		expect(comments(review)).toEqual([expect.stringMatching(/^Answer with /)]);
		review.play('1A1B');
		await review.study();
		expect([place(review), comments(review)]).toEqual([
			['So far: 112 1,1'],
			[expect.stringMatching(/^Try /)],
		]);
	});

	test("grades the computer's guesses, and not a keeper's answers", async () => {
		const review = await studied(code(['123', '3,0'], {breaker: 'computer'}));
		expect(comments(review)[0]).toMatch(/64 codes still fitted the clues/);
		review.forward();
		expect(comments(review)).toEqual(['An answer is not graded.']);
	});
});
