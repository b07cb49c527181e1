import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {answerTo, countsOf} from '../../../source/games/mastermind/code.js';
import {
	answerInWords,
	codeInWords,
	labelsOf,
	paletteInWords,
	parseAnswer,
	parseClue,
	parseCode,
} from '../../../source/games/mastermind/notation.js';
import {read, start} from '../../../source/games/mastermind/rules.js';
import {attempt, Refusal} from '../../../source/common/refusal.js';
import {printable} from '../../../source/common/words.js';

const usual = {pegs: 4, colours: 6, repeats: true, feedback: 'counts'};
const marked = {...usual, feedback: 'pegs'};
const allColours = {...usual, colours: 10};

const shapes = fc.record({
	pegs: fc.integer({min: 3, max: 6}),
	colours: fc.integer({min: 3, max: 10}),
	repeats: fc.constant(true),
	feedback: fc.constantFrom('counts', 'pegs'),
});
const clues = shapes.chain(shape => {
	const code = fc.string({
		unit: fc.constantFrom(...labelsOf(shape)),
		minLength: shape.pegs,
		maxLength: shape.pegs,
	});
	return fc
		.tuple(code, code)
		.map(([secret, guess]) => ({shape, guess, answer: answerTo(shape, secret, guess)}));
});

test('colours have names', () => {
	expect(paletteInWords({...usual, colours: 3})).toBe('1 red, 2 green, 3 blue');
	expect(codeInWords('4567890')).toBe('yellow pink cyan orange white brown violet');
});

test.each([
	['1 2,3 4', '1234'],
	['RGBY', '1234'],
	['r g b y', '1234'],
	['pc ow', '5678'],
	['NVnv', '9090'],
	['Red, GREEN,blue yellow', '1234'],
	['magenta purple turquoise brown', '5069'],
])('the code %s is %s', (text, code) => {
	expect(parseCode(allColours, text)).toBe(code);
});

test('brown alone is five initials where the code has five pegs', () => {
	expect(parseCode({...allColours, pegs: 5}, 'BROWN')).toBe('31789');
	expect(() => parseCode(allColours, 'brown')).toThrow('A code has 4 pegs, not 1.');
});

test.each([
	['red green blue orange', 'orange'],
	['red black blue blue', 'black'],
	['RGBW', 'w'],
	['RGBX', 'x'],
	['12 3!', '!'],
])('in %s, %s is not in play', (text, stranger) => {
	expect(() => parseCode(usual, text)).toThrow(
		`"${stranger}" is not a colour in play; use ${paletteInWords(usual)}.`,
	);
});

test.each([
	['1,2', ['12', '1 2', '1 exact 2', '1, 2 misplaced', 'exact 1 misplaced 2', '2 misplaced 1 exact']],
	['1,2', ['1A2B', '2b1a', '1B2W', '2W 1B', '1B2C', '1R2W', 'WBW', 'r w w', '●○○', '○●○·', 'bww-']],
	['1,2', ['2 whites and 1 black', '1 red peg, 2 white pegs', '1 bull 2 cows', 'white 2, black 1']],
	['2,0', ['2 blacks', '2 bulls', '2A', 'BB', '2 exact', '2B0W']],
	['0,2', ['2 white', '2W', '0A2B', '2 misplaced']],
	['0,0', ['none', 'Nothing', '-', '····', '0B']],
])('%s is read from %j', (answer, texts) => {
	expect(texts.map(text => parseAnswer(usual, text))).toEqual(texts.map(() => answer));
});

test('a B with nothing to tell which kind it is gets both readings', () => {
	expect(() => parseAnswer(usual, '2B')).toThrow(
		/2,0 for 2 exact, 0 misplaced, or 0,2 for 0 exact, 2 misplaced/,
	);
});

test.each(['', '2', '1 black 2 red', '10 black', '1 misplaced 2', '1 green', 'black', '1a1w1a', '1 2 3'])(
	'"%s" is no answer',
	text => {
		expect(() => parseAnswer(usual, text)).toThrow('is not an answer');
	},
);

test('a mark for each peg is read in order', () => {
	for (const text of ['o-X-', '○·●·', 'W-B-', 'w . b .']) expect(parseAnswer(marked, text)).toBe('o-x-');
	for (const text of ['BW', '-', '1,2', 'xo-?'])
		expect(() => parseAnswer(marked, text)).toThrow('is not an answer');
});

test.each(['1122', '1 1 2 2', '112 1,0', '1122=1=0', '1122:1=0', ''])('"%s" is no clue', text => {
	expect(() => parseClue(usual, text)).toThrow('Write GUESS=ANSWER');
});

test('every clue reads the same in every notation', async () => {
	await fc.assert(
		fc.property(clues, ({shape, guess, answer}) => {
			const [exact, misplaced] = countsOf(answer);
			const drawn = (x, o, blank) =>
				shape.feedback === 'pegs'
					? [...answer].map(mark => ({x, o, '-': blank})[mark]).join('')
					: (o.repeat(misplaced) + x.repeat(exact)).padEnd(shape.pegs, blank);
			const counted = [
				answerInWords(answer),
				`${exact}A${misplaced}B`,
				`${misplaced} white ${exact} black`,
				`${exact} ${misplaced}`,
			];
			const answers = [
				answer,
				drawn('B', 'W', '.'),
				drawn('●', '○', '·'),
				...(shape.feedback === 'counts' ? counted : []),
			];
			const initials = [...guess].map(label => 'VRGBYPCOWN'[label]);
			const guesses = [guess, codeInWords(guess), initials.join(''), initials.join(', ')];
			const texts = guesses.flatMap(code =>
				answers.flatMap(reply => ['=', ': ', ' '].map(joint => code + joint + reply)),
			);
			expect(texts.map(text => parseClue(shape, text))).toEqual(texts.map(() => ({guess, answer})));
		}),
	);
});

test('any text gives a value that reads as itself, or one printable line', async () => {
	const pieces = [
		...'0123 ,=:-.·●○abrwx\n\u001B',
		'red',
		'brown',
		'white',
		'exact',
		'misplaced',
		'and',
		'constructor',
	];
	const texts = fc.oneof(
		fc.string({unit: 'binary'}),
		fc.string({unit: fc.constantFrom(...pieces), maxLength: 7}),
	);
	const readClue = (shape, text) => Object.values(parseClue(shape, text)).join('=');
	const readRepair = (shape, text) =>
		read({...start({shape}), phase: 'repair', clues: [{guess: '1111', answer: '0,0'}]}, text);
	await fc.assert(
		fc.property(shapes, texts, (shape, text) => {
			for (const parse of [parseCode, parseAnswer, readClue, readRepair]) {
				const result = attempt(() => parse(shape, text));
				if (result instanceof Refusal) expect(printable(result.message)).toBe(result.message);
				else expect(parse(shape, result)).toBe(result);
			}
		}),
		{numRuns: 2000},
	);
});
