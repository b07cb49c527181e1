import {expect, test} from 'vitest';
import {written} from '../../../source/common/message.js';
import {reasonInWords} from '../../../source/games/coach.js';
import {coach} from '../../../source/games/mastermind/coach/index.js';
import {answerTo} from '../../../source/games/mastermind/code.js';
import {reasonFor} from '../../../source/games/mastermind/coach/reasons.js';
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
const given = all
	.filter(({grade}) => grade.cost > 0)
	.map(guess => ({...guess, ...reasonFor(guess.view, guess.best, guess.played)}))
	.map(guess => ({...guess, text: written(reasonInWords(guess))}));

const answersTo = ({view, fitting}, move) => fitting.map(code => answerTo(view.shape, code, move));
const ways = (guess, move) => new Set(answersTo(guess, move)).size;
const mostLeft = (guess, move) => {
	const answers = answersTo(guess, move).filter((_, index) => guess.fitting[index] !== move);
	return Math.max(0, ...answers.map(answer => answers.filter(other => other === answer).length));
};

const breaks = ({view: {shape, clues}}, code, row) =>
	answerTo(shape, code, clues[row - 1].guess) !== clues[row - 1].answer;

/** What each kind claims of the guess, given the numbers in its sentence. */
const claims = {
	repeats: (g, move, row) => g.view.clues[row - 1].guess === move,
	codeKnown: (g, move, code) => g.fitting.join() === code && move !== code,
	lastGuess: (g, move, row) => g.view.clues.length === g.view.guesses - 1 && breaks(g, move, row),
	tellsNothing: (g, move) => ways(g, move) === 1,
	deadColour: (g, move, pegs, colour, row) =>
		move.split(colour).length - 1 === Number(pegs) &&
		codes.every(code => !code.includes(colour) || breaks(g, code, row)),
	cannotWin: (g, move, row, better) => breaks(g, move, row) && g.fitting.includes(better),
	largeGroup: (g, move, left, better, most) =>
		mostLeft(g, move) === Number(left) && mostLeft(g, better) === Number(most) && left - most > 0,
	fewAnswers: (g, move, few, better, more) =>
		ways(g, move) === Number(few) && ways(g, better) === Number(more) && more - few > 0,
	hardGroups: ({best, played}, _, better) =>
		better === best.move && (played.wins < best.wins || played.value < best.value),
};

test('every guess that costs something gets a known kind of reason, and no other does', () => {
	expect(new Set(given.map(({kind}) => kind))).toEqual(new Set(Object.keys(claims)));
	expect(
		all.filter(({grade}) => grade.reason).map(({grade}) => written(reasonInWords(grade.reason))),
	).toEqual(given.map(({text}) => text));
});

test.each(Object.entries(claims))('%s is short, and true whenever it is given', (kind, claim) => {
	const isTrue = guess =>
		guess.text.length <= 85 && claim(guess, guess.played.move, ...(guess.text.match(/\d+/g) ?? []));
	expect(given.find(guess => guess.kind === kind && !isTrue(guess))).toBeUndefined();
});

test('over all the codes that fit, luck averages 50 and skill stays the same', () => {
	for (const guess of all.filter((_, index) => index % 7 === 0)) {
		const grades = guess.fitting.map(secret => gradeWith(secret, guess));
		expect(new Set(grades.map(({skill}) => skill))).toEqual(new Set([guess.grade.skill]));
		expect(guess.grade.skill === 100).toBe(guess.grade.cost === 0);
		if (ways(guess, guess.played.move) === 1) expect(guess.grade.luck).toBeUndefined();
		// Each figure is rounded, by a half at most.
		else
			expect(
				Math.abs(grades.reduce((sum, {luck}) => sum + luck, 0) / grades.length - 50),
			).toBeLessThanOrEqual(0.5);
	}
});
