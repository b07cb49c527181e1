import {expect, test} from 'vitest';
import {written} from '../../../source/common/message.js';
import {coach} from '../../../source/games/mastermind/coach/index.js';
import {answerTo} from '../../../source/games/mastermind/code.js';
import {play, start} from '../../../source/games/mastermind/rules.js';
import {pick, seeded} from '../../../source/common/random.js';
import {analyse} from '../../support/matches.js';

const codes = [1, 2, 3].reduce(rows => rows.flatMap(row => [...'12345'].map(colour => row + colour)), ['']);

/** Guesses in seeded games of both kinds of feedback, each with the codes that fitted before it. */
function* guesses() {
	for (let game = 0; game < 120; game++) {
		const random = seeded(String(game), 'reasons');
		const shape = {pegs: 3, colours: 5, repeats: true, feedback: game % 3 === 0 ? 'pegs' : 'counts'};
		let view = start({shape, guesses: 3 + random(4), secret: pick(codes, random)});
		while (view.phase === 'guess') {
			const fitting = codes.filter(code =>
				view.clues.every(({guess, answer}) => answerTo(shape, code, guess) === answer),
			);
			const moves = [codes, codes, codes, fitting].map(from => pick(from, random));
			const evaluations = analyse('mastermind', view, moves);
			for (const played of evaluations) yield {view, fitting, best: evaluations[0], played};
			view = play(view, pick(moves, random));
		}
	}
}

const gradeWith = (secret, {view, best, played}) =>
	coach.grade(
		{before: view, move: played.move, after: play({...view, secret}, played.move), seat: 0},
		best,
		played,
	);

const all = [...guesses()].map(guess => ({...guess, grade: gradeWith(guess.view.secret, guess)}));
const errors = all.filter(({grade}) => grade.cost > 0);

const answersTo = ({view, fitting}, move) => fitting.map(code => answerTo(view.shape, code, move));
const ways = (guess, move) => new Set(answersTo(guess, move)).size;
const mostLeft = (guess, move) => {
	const answers = answersTo(guess, move).filter((_, index) => guess.fitting[index] !== move);
	return Math.max(0, ...answers.map(answer => answers.filter(other => other === answer).length));
};

const breaks = ({view: {shape, clues}}, code, row) =>
	answerTo(shape, code, clues[row - 1].guess) !== clues[row - 1].answer;

/** Each fault's sentence, and what it claims of the guess, given the numbers in it. */
const claims = [
	[/^It repeats guess (\d)/, (g, move, row) => g.view.clues[row - 1].guess === move],
	[
		/^It spends (\d) pegs? on colour (\d), which guess (\d)/,
		(g, move, pegs, colour, row) =>
			move.split(colour).length - 1 === Number(pegs) &&
			codes.every(code => !code.includes(colour) || breaks(g, code, row)),
	],
	[
		/^(\d+) can't be the code: if it were, guess (\d)/,
		(g, move, code, row) => code === move && breaks(g, move, row) && g.fitting.includes(g.best.move),
	],
	[/^Every code that fits gives it the same answer/, (g, move) => ways(g, move) === 1],
	[/^It tries only one colour/, (_, move) => new Set(move).size === 1],
	[
		/^Only (\d) codes fitted, and (\d) of them/,
		(g, move, count, alike) => g.fitting.length === Number(count) && mostLeft(g, move) === Number(alike),
	],
	[/^A better guess was too deep to see/, g => !g.grade.visible],
];
const faultOf = ({grade}) => written(grade.reason.fault);

test('every guess that costs something gets a known fault, and no other does', () => {
	expect(all.filter(({grade}) => grade.reason)).toEqual(errors);
	expect(errors.map(faultOf).filter(fault => !claims.some(([pattern]) => pattern.test(fault)))).toEqual([]);
});

test.each(claims)('%s is true whenever it is given, and keeps the better guess back', (pattern, claim) => {
	const given = errors.filter(guess => pattern.test(faultOf(guess)));
	const isTrue = guess =>
		claim(guess, guess.played.move, ...pattern.exec(faultOf(guess)).slice(1)) &&
		!faultOf(guess).includes(guess.best.move) &&
		written(guess.grade.reason.remedy).startsWith(guess.best.move);
	expect(given.length).toBeGreaterThan(0);
	expect(given.filter(guess => !isTrue(guess)).map(faultOf)).toEqual([]);
});

test('the habit keeps a guess that fits, and puts one that fits in the place of any other', () => {
	const [fit] = coach.habits.list;
	for (const {view, fitting, played} of all) {
		const move = fit.move(view, played.move);
		expect([fitting.includes(move), move === played.move]).toEqual([true, fitting.includes(played.move)]);
	}
});

test('over all the codes that fit, luck averages 50 and accuracy stays the same', () => {
	for (const guess of all.filter((_, index) => index % 7 === 0)) {
		const grades = guess.fitting.map(secret => gradeWith(secret, guess));
		expect(new Set(grades.map(({accuracy}) => accuracy))).toEqual(new Set([guess.grade.accuracy]));
		expect(guess.grade.accuracy === 100).toBe(guess.grade.cost === 0);
		if (ways(guess, guess.played.move) === 1) expect(guess.grade.luck).toBeUndefined();
		// Each figure is rounded, by a half at most.
		else
			expect(
				Math.abs(grades.reduce((sum, {luck}) => sum + luck, 0) / grades.length - 50),
			).toBeLessThanOrEqual(0.5);
	}
});
