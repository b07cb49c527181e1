import * as fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {answerTo} from '../../source/games/mastermind/code.js';
import {labelsOf} from '../../source/games/mastermind/notation.js';
import {written} from '../../source/common/message.js';
import {pick, seeded, shuffled} from '../../source/common/random.js';
import {attempt, Refusal} from '../../source/common/refusal.js';
import {findGame, games, parsePosition} from '../../source/games/registry.js';
import {printable} from '../../source/common/words.js';
import {advance, replay} from '../../source/match/match.js';
import {sequelOf} from '../../source/match/sequel.js';
import {playersOf} from '../../source/match/players.js';
import {resultOf} from '../../source/match/result.js';
import {toMatch, toRecord} from '../../source/storage/record.js';
import {uiOf} from '../../source/ui/boards/registry.js';
import {analyse, matchOf, players, playOut} from '../support/matches.js';
import {solvedEndings} from './brute-force.js';

function frozen(value) {
	if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
	return value;
}

// Mastermind has no random opponent, so this stands in for both of its seats, honest or not.
function anyMastermindMove({shape, phase, pending, clues}, random) {
	const code = shuffled([...labelsOf(shape).repeat(shape.repeats ? 6 : 1)], random)
		.slice(0, shape.pegs)
		.join('');
	if (phase === 'answer') return answerTo(shape, code, pending);
	const row = random(clues.length || 1);
	return phase === 'repair'
		? pick([code, `${row + 1}=${answerTo(shape, code, clues[row].guess)}`], random)
		: code;
}

/** Some choices without those that the others leave no bearing. */
function applicable({options}, choices) {
	const idle = options.filter(({appliesTo}) => appliesTo?.(choices) === false);
	return {...choices, ...Object.fromEntries(idle.map(({name}) => [name, undefined]))};
}

describe.each(games)('$title', game => {
	const anyMove = (view, _, random) =>
		game.legalMoves ? pick(game.legalMoves(frozen(view)), random) : anyMastermindMove(frozen(view), random);
	const offered = game.options.filter(({values}) => values.length > 0);
	const matches = fc
		.record({
			seed: fc.string(),
			...Object.fromEntries(
				offered.map(({name, values}) => [
					name,
					fc.constantFrom(...values.map(({value}) => value).filter(one => one !== 'matched')),
				]),
			),
		})
		// A rival's run at a large code takes its time, and the rules are the same for every level.
		.map(choices =>
			game.hidesSecret && choices.opponent === 'expert' ? {...choices, opponent: 'none'} : choices,
		)
		.map(choices => applicable(game, choices))
		.map(choices => attempt(() => matchOf(game.id, choices)))
		.filter(match => !(match instanceof Refusal));

	test('is found by its names, and has a board', () => {
		for (const name of [game.id, game.id.toUpperCase(), ...game.aliases]) expect(findGame(name)).toBe(game);
		expect(
			uiOf(game)
				.keys(replay(matchOf(game.id)).view)
				.flat()
				.join(),
		).toContain('Enter');
	});

	test('random play ends, changes no state, and reads back its own moves', async () => {
		await fc.assert(
			fc.property(matches, match => {
				const {steps, view} = playOut({...match, deal: frozen(match.deal)}, anyMove);
				expect(steps.length).toBeGreaterThan(0);
				expect(written(game.wording.verdict(view, players)[0])).not.toBe('');
				for (const step of steps) {
					expect(game.read(step.before, ` ${step.move.toUpperCase()} `)).toBe(step.move);
					expect(game.wording.prompt(step.before)).toMatch(/(move|guess)$/);
					expect(game.wording.entry(step).map(written).join(' ').length).toBeLessThanOrEqual(10);
				}
			}),
			{numRuns: 60},
		);
	});

	test('a match comes back from its save at any point', async () => {
		await fc.assert(
			fc.property(matches, fc.nat(), (dealt, cut) => {
				const {moves} = playOut(dealt, anyMove).match;
				const match = {...dealt, moves: moves.slice(0, cut % (moves.length + 1))};
				const record = toRecord(match, resultOf(match, replay(match).view));
				const text = JSON.stringify({version: 3, ...record});
				expect(toMatch(JSON.parse(text))).toEqual(match);
			}),
			{numRuns: 60},
		);
	});

	test('any text is a legal move or gets one printable line', async () => {
		const text = fc.oneof(
			fc.string({unit: 'binary'}),
			fc.string({unit: fc.constantFrom(...'abjxo-=, ()0123459'), maxLength: 7}),
		);
		await fc.assert(
			fc.property(matches, fc.nat(), fc.array(text, {minLength: 20}), (dealt, cut, texts) => {
				const {moves} = playOut(dealt, anyMove).match;
				const played = replay({...dealt, moves: moves.slice(0, cut % moves.length)});
				for (const typed of texts) {
					const result = attempt(() => advance(game, played, typed));
					if (result instanceof Refusal) expect(printable(result.message)).toBe(result.message);
					else expect(result.steps).toHaveLength(played.steps.length + 1);
				}
			}),
			{numRuns: 60},
		);
	});

	test('every position of a game is put into whole words, from either side', async () => {
		const {wording} = game;
		await fc.assert(
			fc.property(matches, match => {
				const named = playersOf(match, 'You');
				const lines = playOut(match, anyMove).steps.flatMap(step => [
					wording.variant(match.deal.choices),
					wording.instruction(step.before),
					wording.move(step.move),
					...wording.rules(step.before),
					...wording.narrate(step, named),
					...wording.board(step.after, named),
					...(wording.spoken?.(step.after, named) ?? []),
				]);
				expect(lines.map(written).join(' ')).not.toMatch(/undefined|NaN|null|object|\p{Cc}/u);
			}),
			{numRuns: 30},
		);
	});

	test('explains itself', () => {
		const {view} = replay(matchOf(game.id));
		for (const text of [...game.wording.rules(view), game.wording.instruction(view)])
			expect(text).toMatch(/^[A-Z].{20,}\.$/);
	});

	test('a position reads back as itself, and holds no seed', async () => {
		await fc.assert(
			fc.property(matches, match => {
				const {steps} = playOut({...match, seed: 'the seed'}, anyMove);
				for (const {before} of steps.filter(step => !game.coach.noDecision?.(step.before))) {
					const text = JSON.stringify(game.position.format(before));
					expect(JSON.stringify(game.position.format(parsePosition(JSON.parse(text)).view))).toBe(text);
					expect(text).not.toMatch(/seed|secret/);
				}
			}),
			{numRuns: 30},
		);
	});

	test('swapping changes the seats', async () => {
		await fc.assert(
			fc.property(matches, async match => {
				fc.pre(game.hasSides?.(match.deal.choices) !== false);
				const next = await sequelOf(match, undefined, 'swap', (_, choices) => matchOf(game.id, choices));
				expect(playersOf(next, 'You')).toEqual(playersOf(match, 'You').toReversed());
			}),
		);
	});
});

// Each engine has its own copy of the rules, for speed. These tests hold it to the rules that are played.
describe.each(games)("$title's engine", {tags: 'long'}, game => {
	/** What keeps brute force quick, while another option is on trial. Any other option takes any of its values. */
	const quick = {
		opponent: [undefined],
		size: ['3', '4'],
		start: ['anywhere', 'random'],
		pegs: ['3'],
		colours: ['4'],
	};
	/** A rule may matter in few positions, so each option gets many. */
	const positionsPerOption = 40;
	const mostDeals = 100;
	// Matched is one of the levels by the time that a game is dealt.
	const valuesOf = ({values}) => values.map(({value}) => value).filter(value => value !== 'matched');
	const offered = game.options.filter(({values}) => values.length > 0);

	function anyChoices(random) {
		return Object.fromEntries(
			offered.map(option => [option.name, pick(quick[option.name] ?? valuesOf(option), random)]),
		);
	}

	function expectProven({view, worths, best}, random) {
		const moves = shuffled([...worths.keys()], random).slice(0, 8);
		const evaluations = analyse(game.id, view, moves);
		const position = JSON.stringify(game.position.format(view));
		expect(evaluations[0], position).toMatchObject({...best, exact: true});
		expect(evaluations.map(({move}) => move)).toEqual(expect.arrayContaining(moves));
		for (const evaluation of evaluations) {
			expect(worths.has(evaluation.move), position).toBe(true);
			expect(evaluation, position).toMatchObject({...worths.get(evaluation.move), exact: true});
		}
	}

	test('every option lists its values for the trials below, or leaves the rules alone', () => {
		const unlisted = game.options.filter(option => !offered.includes(option));
		for (const {name} of unlisted) expect(['board', 'secret', 'think']).toContain(name);
	});

	const settings = offered.flatMap(option => valuesOf(option).map(value => [option.name, value]));
	test.each(settings)('proves what brute force over the game finds, with --%s %s', (name, value) => {
		const random = seeded(value, name);
		const {values} = offered.find(option => option.name === name);
		// Larger boards and codes are slow, so they get few positions.
		const leastChecked = name in quick ? 2 : positionsPerOption / values.length;
		let checked = 0;
		for (let deal = 0; deal < mostDeals && checked < leastChecked; deal++) {
			const choices = {...anyChoices(random), [name]: value, seed: `${name} ${value} ${deal}`};
			if (name === 'pegs') choices.colours = '3';
			const match = attempt(() => matchOf(game.id, {...applicable(game, choices), [name]: value}));
			// Some values don't go together.
			if (match instanceof Refusal) continue;
			for (const ending of solvedEndings(game, match.deal.setup, random)) {
				expectProven(ending, random);
				// With one move there is nothing to get wrong but the sum.
				if (ending.worths.size > 1) checked++;
			}
		}

		expect(checked).toBeGreaterThanOrEqual(leastChecked);
	});
});
