import {Deadline} from '../../../search/deadline.js';
import type {Puzzle} from '../../computer.js';
import type {Random} from '../../../common/random.js';
import {answerTo, countsOf, type Clue, type Code, type Shape} from '../code.js';
import {unpack} from '../engine/codes.js';
import {codesThatFit, fittingCodes} from '../engine/listing.js';
import {nodesPerMs} from '../engine/scoring.js';
import {start, type MastermindState} from '../rules.js';

/** What makes a level: the code, how many clues must be held in mind, and whether one of them is a foothold. */
type Recipe = Omit<Shape, 'feedback'> & {readonly clueCount: number; readonly foothold: boolean};

const recipes: readonly Recipe[] = [
	{pegs: 3, colours: 6, repeats: false, clueCount: 3, foothold: true},
	{pegs: 4, colours: 5, repeats: true, clueCount: 3, foothold: true},
	{pegs: 4, colours: 6, repeats: true, clueCount: 4, foothold: true},
	{pegs: 4, colours: 7, repeats: true, clueCount: 5, foothold: false},
	{pegs: 5, colours: 8, repeats: true, clueCount: 6, foothold: false},
];

/** Whether a clue is a place to start: it rules out its colours, has all of the code's, or is one peg from the code. */
function isFoothold({guess, answer}: Clue): boolean {
	const [exact, misplaced] = countsOf(answer);
	return [0, guess.length].includes(exact + misplaced) || exact === guess.length - 1;
}

/** A code other than the secret that fits the clues, if there is one. */
function rivalOf(shape: Shape, secret: Code, clues: readonly Clue[]): Code | undefined {
	return codesThatFit(shape, clues, 2).find(code => code !== secret);
}

/** Clues that leave only the secret, with none to spare. `draw` gives a true clue at random. */
function pinDown(shape: Shape, secret: Code, draw: () => Clue): Clue[] {
	const clues = [draw()];
	let rival = rivalOf(shape, secret, clues);
	while (rival !== undefined) {
		let clue = draw();
		while (answerTo(shape, rival, clue.guess) === clue.answer) clue = draw();
		clues.push(clue);
		rival = rivalOf(shape, secret, clues);
	}

	// A clue that is needed stays so as others go, so one pass is enough.
	return clues.reduce((kept, clue) => {
		const others = kept.filter(other => other !== clue);
		return rivalOf(shape, secret, others) === undefined ? others : kept;
	}, clues);
}

/** Clues that leave just one code, with none to spare, and one guess in which to name it. */
export function puzzle(level: number, random: Random): Puzzle<MastermindState> {
	const {clueCount, foothold, ...kind} = recipes[level - 1]!;
	const shape: Shape = {...kind, feedback: 'counts'};
	const {codes} = fittingCodes(shape, [], Deadline.start({}, nodesPerMs));
	const anyCode = (): Code => unpack(codes[random(codes.length)]!, shape.pegs);

	function clueTo(secret: Code): Clue {
		const guess = anyCode();
		const clue = {guess, answer: answerTo(shape, secret, guess)};
		return guess === secret || (!foothold && isFoothold(clue)) ? clueTo(secret) : clue;
	}

	for (;;) {
		const secret = anyCode();
		const clues = pinDown(shape, secret, () => clueTo(secret));
		if (clues.length !== clueCount || clues.some(isFoothold) !== foothold) continue;
		const view = {...start({shape, guesses: clueCount + 1, secret: null}), answeredByHand: false, clues};
		return {view, level, solution: [secret]};
	}
}
