import {describe, expect, test} from 'vitest';
import {written} from '../../../source/common/message.js';
import {pick, seeded} from '../../../source/common/random.js';
import {reasonInWords} from '../../../source/games/coach.js';
import {coach} from '../../../source/games/maxit/coach/index.js';
import {lead, legalMoves, rules, start} from '../../../source/games/maxit/rules.js';
import {analyse, gradeOf} from '../../support/matches.js';

const after = (state, ...moves) => moves.reduce(rules.play, state);
const netOf = (state, line) => lead(after(state, ...line), state.mover) - lead(state, state.mover);
const numberAt = ({position}, name) =>
	position.cells['abcd'.indexOf(name[0]) * position.size + Number(name[1]) - 1];

/** What a move gains within some moves, by the rules alone. */
function looks(state, move, depth) {
	const next = after(state, move);
	const replies = depth === 1 ? [] : legalMoves(next).map(reply => looks(next, reply, depth - 1));
	return numberAt(state, move) - (replies.length > 0 ? Math.max(...replies) : 0);
}

/** Every error open to the players of some seeded games, under both rules. */
function* errors() {
	const ranges = [
		[1, 30],
		[-9, 15],
		[1, 6],
	];
	for (let game = 0; game < 120; game++) {
		const random = seeded(String(game), 'reasons');
		const size = game % 5 === 0 ? 3 : 4;
		const [least, most] = pick(ranges, random);
		const cells = Array.from({length: size * size}, () => least + random(most - least + 1));
		let state = start({size, cells: cells.with(0, null), current: 0, reach: game % 3 === 0 ? 'row' : 'both'});
		while (legalMoves(state).length > 0) {
			const known = analyse('maxit', state, legalMoves(state));
			for (const played of known.filter(({value}) => value < known[0].value)) {
				const step = {before: state, move: played.move, after: after(state, played.move), seat: state.mover};
				const grade = coach.grade(step, known[0], played, known);
				yield {...step, known, played, grade, text: written(reasonInWords(grade.reason))};
			}

			state = after(state, pick(legalMoves(state), random));
		}
	}
}

const all = [...errors()];
const seen = all.filter(({grade}) => grade.depth !== undefined);
/** The first reason of which a claim is false. */
const against = (some, claim) => some.find(error => !claim(error))?.text;

test('the depth is the least at which a truly better move shows', () => {
	for (const {before, move, known, played, grade} of all.filter((_, index) => index % 5 === 0)) {
		const shownAt = depth => {
			const own = looks(before, move, depth);
			const isBetter = one => one.value - played.value >= grade.cost / 2;
			return known.filter(one => isBetter(one) && looks(before, one.move, depth) - own >= grade.cost / 2);
		};

		expect(grade.depth).toBe([2, 4, 6].find(depth => shownAt(depth).length > 0));
		if (grade.depth) expect(shownAt(grade.depth).map(one => one.move)).toContain(grade.better);
	}

	expect(new Set(all.map(({grade}) => grade.depth))).toEqual(new Set([2, 4, 6, undefined]));
	expect(seen.some(({grade}) => grade.better !== grade.best)).toBe(true);
});

test('a depth that hangs on a move with no proven value says which', () => {
	const {known, played, grade, ...step} = seen.find(({grade}) => grade.better !== grade.best);
	expect(grade.doubts).toEqual([]);
	expect(coach.grade(step, known[0], played).doubts).toContain(grade.better);
	const rough = known.map(one => ({...one, exact: false}));
	expect(coach.grade(step, known[0], played, rough)).toMatchObject({
		better: grade.better,
		doubts: expect.arrayContaining([grade.better]),
	});
});

describe('a reason', () => {
	test('has two lines that stay within the depth, and differ by half the cost', () => {
		const claim = ({before, move, grade: {reason, depth, better, cost}}) =>
			reason.line[0] === move &&
			reason.betterLine[0] === better &&
			Math.max(reason.line.length, reason.betterLine.length) <= depth &&
			netOf(before, reason.betterLine) - netOf(before, reason.line) >= cost / 2;
		expect(against(seen, claim)).toBeUndefined();
	});

	test('gives each square its own number, and names none twice', () => {
		const claim = ({before, text}) => {
			const named = [...text.matchAll(/(-?\d+) at ([a-d]\d)/g)];
			const isOnce = new Set(named.map(([, , name]) => name)).size === named.length;
			return isOnce && named.every(([, number, name]) => numberAt(before, name) === Number(number));
		};

		expect(against(all, claim)).toBeUndefined();
	});

	test('calls a square by its bare number only if no other has that number', () => {
		const isUnique = ({position}, number) => position.cells.filter(cell => cell === number).length === 1;
		const claim = ({before, text}) =>
			[...text.matchAll(/the (-?\d+)\b/g)].every(([, number]) => isUnique(before, Number(number)));
		expect(against(all, claim)).toBeUndefined();
	});

	test('keeps the better move out of the fault, and names it in the remedy', () => {
		const claim = ({grade: {reason, better, best}}) =>
			!written(reason.fault).includes(better ?? best) && written(reason.remedy).includes(better ?? best);
		expect(against(all, claim)).toBeUndefined();
	});

	test('never leaves out a larger number that the move opens', () => {
		const claim = ({before, move, after: next, grade}) => {
			const opened = Math.max(...legalMoves(next).map(reply => numberAt(next, reply)));
			const numbers = written(grade.reason.fault).match(/(?<!\w)-?\d+/g);
			return opened <= numberAt(before, move) || numbers.includes(String(opened));
		};

		const visible = all.filter(({grade}) => grade.visible);
		expect(against(visible, claim)).toBeUndefined();
	});

	test('says that a move opens a number only of the largest that it opens', () => {
		const isTrue = (state, words, [move]) => {
			const [, number] =
				/^(?:It takes -?\d+ and|Better is .*?, which) opens (?:(?:one of )?the (?:same |earlier )?)?(-?\d+)/.exec(
					written(words),
				) ?? [];
			const next = after(state, move);
			return !number || legalMoves(next).every(reply => numberAt(next, reply) <= Number(number));
		};

		const claim = ({before, grade: {reason}}) =>
			isTrue(before, reason.fault, reason.line) && isTrue(before, reason.remedy, reason.betterLine);
		expect(against(seen, claim)).toBeUndefined();
	});

	test('tells of an end only where a line has one, and with its result', () => {
		const isTrue = (state, words, line) => {
			const [, kind, size] = /in a (win|loss|draw)(?: by (\d+))?/.exec(written(words)) ?? [];
			const end = after(state, ...line);
			const margin = {win: Number(size), loss: -size, draw: 0}[kind];
			return kind === undefined || (legalMoves(end).length === 0 && lead(end, state.mover) === margin);
		};

		const claim = ({before, grade: {reason}}) =>
			isTrue(before, reason.fault, reason.line) && isTrue(before, reason.remedy, reason.betterLine);
		expect(against(seen, claim)).toBeUndefined();
	});

	test('with no depth counts the ending out, and before that blames nobody', () => {
		const claim = ({before, grade, text}) => {
			const left = before.position.cells.filter(cell => cell !== null).length;
			const opening = left <= 10 ? `With ${left} numbers left, count it out` : 'That was too deep to see';
			return text.startsWith(opening) && grade.visible === left <= 10;
		};

		const unseen = all.filter(({grade}) => grade.depth === undefined);
		expect(against(unseen, claim)).toBeUndefined();
		expect(new Set(unseen.map(({grade}) => grade.visible)).size).toBe(2);
	});

	test('calls the best move no more than a preference where it is an estimate', () => {
		const {known, played, ...step} = all.find(({grade}) => !grade.visible);
		const grade = coach.grade(step, {...known[0], exact: false}, played, known);
		expect(written(grade.reason.remedy)).toMatch(/^The engine prefers /);
		expect(grade.text).toMatch(/^It seems to cost about \d+ points?\.$/);
	});
});

test.each([
	[
		'** 13 7\n. 3 1\n16 2 30',
		'c1',
		'It takes 16 but walks into a bad trade: the reply takes 30 at c3, and then the best is the 7, which opens 13 at a2. Better is 7 at a3: the reply takes the 30, and then 16 at c1 opens only 2 at c2.',
	],
	[
		'** 9 20\n. . 1\n. 4 5',
		'a2',
		'It takes 9 and leaves the 20 to the other side. Better is 20 at a3, which opens 9 at a2: a trade of +11.',
	],
	[
		'** 9 .\n3 . .\n. . 20',
		'b1',
		'It takes 3 and ends the game in a win by 3. Better is 9 at a2, which ends the game in a win by 9.',
	],
])('on %j, %s is explained', (board, move, reason) => {
	expect(gradeOf('maxit', {board}, [move]).reason).toBe(reason);
});
