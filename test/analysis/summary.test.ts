import {describe, expect, test} from 'vitest';
import {placeInWords} from '../../source/analysis/commentary.js';
import {moveJson} from '../../source/analysis/json.js';
import {findingsFor, Review} from '../../source/analysis/review.js';
import {highlightOf, summaryOf} from '../../source/analysis/summary.js';
import {written} from '../../source/common/message.js';
import {pathOf} from '../../source/match/tree.js';
import {choose, engine, example, matchOf, playedBy, players, playOut} from '../support/matches.js';

async function skimmed(match, client = engine) {
	const review = new Review(match, client);
	await review.skim();
	return review;
}

const summary = review => summaryOf(review.match, review.steps, review.grades()).join(' · ');
const highlight = review => highlightOf(review.match, review.steps, review.grades())?.lines.map(written);
const indexOf = review => highlightOf(review.match, review.steps, review.grades()).index;
const roughEngine = async (...job) => (await engine(...job)).map(one => ({...one, exact: false}));
const trap = '** 13 7\n. . 1\n16 2 30';
/** A game in which the person is greedy. */
const greedyGame = seed =>
	playOut(matchOf('maxit', {size: '5', seed}), (view, seat, random) => {
		return choose('maxit', view, seat === 0 ? 'greedy' : 'smart', random).move;
	}).match;

describe('a game in a few words', () => {
	test('waits for every grade, and needs a choice', async () => {
		const waiting = new Review(matchOf('maxit', {board: example}, ['a1']), engine);
		const forced = await skimmed(matchOf('maxit', {board: '** 9\n. 1'}, ['a2']));
		for (const review of [waiting, forced]) {
			expect([summary(review), highlight(review)]).toEqual(['', undefined]);
			expect(review.findings().accuracy).toBeUndefined();
		}
	});

	test('leads with the dearest mistake that could be seen', async () => {
		const review = await skimmed(matchOf('maxit', {board: trap}, ['c1']));
		expect([summary(review), highlight(review)]).toEqual([
			'Accuracy 0% · 1 move to learn from',
			[
				'Most to learn from: move 1, c1, which cost 31 points in the ending.',
				'It takes 16 and opens 30 at c3: a trade of -14. Better is 13 at a2, which opens 7 at a3: a trade of +6.',
			],
		]);
	});

	test('passes over a dearer one that was too deep, and keeps it out of the mistakes to put right', async () => {
		const review = await skimmed(greedyGame('deep0'));
		const own = [...review.grades().entries()].filter(([index]) => index % 2 === 0);
		const [[deep, dearest], ...rest] = own.sort(([, one], [, another]) => another.cost - one.cost);
		expect(dearest).toMatchObject({visible: false, rank: 'mistake'});
		expect(indexOf(review)).toBe(rest.find(([, grade]) => grade.visible)[0]);
		expect(summary(review)).toMatch(/ · \d too deep to see$/);
		expect(highlight(review)[0]).toMatch(/^Most to learn from: move \d+, \w\d, which cost \d+ points\.$/);
		expect(review.findings().mistakes).not.toContain(deep);
		review.show(indexOf(review));
		expect(written(placeInWords(review, players)[1])).toMatch(/, the one to learn from$/);
	});

	test('with no mistake names the good move that was hardest to find, if any was', async () => {
		const perfect = await skimmed(playedBy('expert', matchOf('maxit', {size: '5', start: 'fair'})));
		expect([summary(perfect), highlight(perfect)]).toEqual([
			'Accuracy 100%',
			[
				'There was no mistake that could be seen.',
				expect.stringMatching(/^Well found: move \d+, \w\d, which was best\. It looks past /),
			],
		]);
		const difficulties = perfect
			.grades()
			.map(({praise}, index) => (index % 2 === 0 && praise ? praise.difficulty : -1));
		expect(indexOf(perfect)).toBe(difficulties.indexOf(Math.max(...difficulties)));
		expect(highlight(await skimmed(matchOf('tictactoe', {}, ['1 1'])))).toEqual([
			'There was no mistake that could be seen.',
		]);
	});

	test('says what is only estimated', async () => {
		const bad = await skimmed(matchOf('maxit', {board: trap}, ['c1']), roughEngine);
		const good = await skimmed(matchOf('maxit', {board: trap}, ['a2']), roughEngine);
		expect(summary(bad)).toMatch(/^Accuracy about \d+%/);
		expect(highlight(bad)[0]).toMatch(/cost about \d+ points\.$/);
		expect(highlight(good)[1]).toMatch(/^Well found: move 1, a2, which seems best\./);
		expect(bad.findings().habits.ending.exact).toBe(false);
	});

	test('between two people tells of both, and keeps no mistakes or habits', async () => {
		const both = await skimmed(matchOf('tictactoe', {opponent: 'human'}, ['0 0', '1 0']));
		const one = await skimmed(matchOf('maxit', {opponent: 'human', board: trap}, ['c1']));
		expect([summary(both), highlight(both)[0]]).toEqual([
			'P1 accuracy 100% · P2 accuracy 0% · 1 move to learn from',
			'Most to learn from: move 2, 1 0 by Player 2.',
		]);
		expect(summary(one)).toMatch(/^P1 accuracy 0% · 1/);
		expect(one.findings()).toMatchObject({ranks: ['miss'], mistakes: []});
		expect(one.findings().habits).toEqual({});
	});
});

describe('the findings', () => {
	test('have what each habit would have gained, and where', async () => {
		const {habits, ranks, mistakes} = await findingsFor(matchOf('maxit', {board: trap}, ['c1']), engine);
		expect([ranks, mistakes, habits.next]).toEqual([['miss'], [0], {gain: 0, exact: true}]);
		expect(habits.ending).toEqual({
			gain: 31,
			exact: true,
			example: {index: 0, played: 'c1', instead: 'a2', gain: 31},
		});
	});

	test('of a greedy player add up the gains of every turn', async () => {
		const review = await skimmed(greedyGame('g92'));
		const {habits, accuracy} = review.findings();
		const own = review.grades().filter((_, index) => index % 2 === 0);
		const left = index => review.steps[2 * index].before.position.cells.filter(Boolean).length;
		const lostInEnding = own.reduce((sum, {cost}, index) => sum + (left(index) <= 10 ? cost : 0), 0);
		expect(habits.ending.gain).toBe(lostInEnding);
		expect(lostInEnding).toBeGreaterThan(0);
		expect(accuracy).toBeLessThan(100);
	});

	test("in Mastermind count what it costs to go against a clue, and pass over a keeper's answers", async () => {
		const shape = {pegs: '3', colours: '4'};
		const careless = await findingsFor(
			matchOf('mastermind', {...shape, secret: '234'}, ['111', '111']),
			engine,
		);
		expect(careless.habits.fit).toMatchObject({example: {index: 1, played: '111'}});
		expect(careless.habits.fit.gain).toBeGreaterThan(0.5);
		const keeper = matchOf('mastermind', {...shape, breaker: 'computer'}, ['123', '3,0']);
		expect((await findingsFor(keeper, engine)).habits).toEqual({});
	});
});

describe('a depth', () => {
	const greedy = greedyGame('g92');
	// Between two people no habit's move is valued, so a quick look knows the least.
	const match = {...greedy, deal: {...greedy.deal, choices: {...greedy.deal.choices, opponent: 'human'}}};

	test.each([
		['proven', engine],
		['estimated', roughEngine],
	])('that is %s is the same after a quick look as with every move valued', async (_, client) => {
		const review = await skimmed(match, client);
		const sights = () => review.grades().map(({depth, better}) => [depth, better]);
		const quick = sights();
		expect(review.grades().filter(({better, best}) => better && better !== best)).not.toEqual([]);
		for (const index of match.moves.keys()) {
			review.show(index);
			await review.look(200);
		}

		expect(sights()).toEqual(quick);
	});

	test('holds its grade back while the moves that it hangs on have no values', async () => {
		const gradesWhenAsked = [];
		const review = new Review(match, async (game, job, options) => {
			gradesWhenAsked.push(review.grades()[job.view.captures.length]);
			return engine(game, job, options);
		});
		await review.skim();
		expect(gradesWhenAsked.length).toBeGreaterThan(match.moves.length);
		expect(new Set(gradesWhenAsked)).toEqual(new Set([undefined]));
	});

	test("bounds the lines that can be stepped through, which are the reason's own", async () => {
		const review = await skimmed(greedyGame('a'));
		const index = review.grades().findIndex(({depth}) => depth === 4);
		const {line, betterLine} = review.grades()[index].reason;
		const walked = follow => {
			review.show(index);
			review[follow]();
			for (let step = 1; step < 4; step++) review.forward();
			return [review.snapshot().detour.kind, pathOf(review.snapshot().node).slice(index)];
		};

		expect(walked('followRefutation')).toEqual(['refutation', line]);
		expect(walked('followBest')).toEqual(['better', betterLine]);
		review.show(index);
		review.followBest();
		await review.look(200);
		review.followBest();
		expect(review.snapshot().detour.kind).toBe('best');
	});
});

test('a move as JSON has text for its words, and null where it has no depth', async () => {
	const review = await skimmed(matchOf('maxit', {board: trap}, ['c1', 'c3']));
	const objects = review.grades().map((grade, index) => moveJson(review.steps[index], index, grade));
	expect(objects[0]).toMatchObject({ply: 1, move: 'c1', rank: 'miss', accuracy: 0, depth: 2, better: 'a2'});
	expect(objects[0].reason).toMatch(/^It takes 16 and opens 30 at c3/);
	expect(objects[1]).toMatchObject({seat: 1, accuracy: 100, depth: null, better: null, reason: undefined});
});
