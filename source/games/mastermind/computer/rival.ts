// People share seeds: changing how the random numbers are drawn here changes their races.
import {pickBest, shuffled, type Random} from '../../../common/random.js';
import {range} from '../../../common/words.js';
import {Deadline} from '../../../search/deadline.js';
import {answerTo, type Clue, type Code, type Shape} from '../code.js';
import {pack, tallyOf, unpack, type CodeList} from '../engine/codes.js';
import {fittingCodes} from '../engine/listing.js';
import {nodesPerMs, score} from '../engine/scoring.js';
import {labelsOf} from '../notation.js';
import type {MastermindState} from '../rules.js';
import type {Skill} from './levels.js';

/** A guess is tried against at most about this many of the codes that fit. */
const mostCompared = 2000;

/** How many answers a guess can get from some codes. More answers tell more. */
function answersTo(guess: Code, shape: Shape, {codes, tallies}: CodeList): number {
	const packed = pack(guess);
	const tally = tallyOf(packed, shape.pegs);
	const answers = new Set<number>();
	const stride = Math.ceil(codes.length / mostCompared);
	for (let index = 0; index < codes.length; index += stride)
		answers.add(score(shape, packed, codes[index]!, tally & tallies[index]!));
	return answers.size;
}

/** The guess of a level below the expert. It errs as people do, by overlooking old clues, but never repeats itself. */
export function guessInStyle({shape, clues}: MastermindState, {heeds, tries}: Skill, random: Random): Code {
	const heeded = clues.filter((_, index) => index === clues.length - 1 || random(100) < heeds);
	const fitting = fittingCodes(shape, heeded, Deadline.start({}, nodesPerMs));
	function thinkOfOne(): Code {
		const code = unpack(fitting.codes[random(fitting.codes.length)]!, shape.pegs);
		return clues.some(({guess}) => guess === code) ? thinkOfOne() : code;
	}

	const candidates = range(1, tries).map(thinkOfOne);
	return tries === 1 ? candidates[0]! : pickBest(candidates, code => answersTo(code, shape, fitting), random);
}

/** Gives every code other colours and another order of pegs, and turns it back. Answers keep their counts. */
function relabelling(
	shape: Shape,
	random: Random,
): {apply: (code: Code) => Code; undo: (code: Code) => Code} {
	const labels = labelsOf(shape);
	const colours = shuffled([...labels], random).join('');
	const places = shuffled(range(0, shape.pegs - 1), random);
	return {
		apply: code => places.map(place => colours[labels.indexOf(code[place]!)]).join(''),
		undo: code => places.map((_, peg) => labels[colours.indexOf(code[places.indexOf(peg)]!)]).join(''),
	};
}

/**
 * A rival's guesses at a code, each made by `guessAt` from the clues alone. It plays on a relabelled board: a
 * strategy with a fixed opening would otherwise give the code away by its answers.
 */
export function runAt(
	state: MastermindState,
	guessAt: (view: MastermindState) => Code,
	random: Random,
): Code[] {
	const {shape, guesses} = state;
	const {apply, undo} = relabelling(shape, random);
	const secret = apply(state.secret!);
	const clues: Clue[] = [];
	while (clues.length < guesses && clues.at(-1)?.guess !== secret) {
		const guess = guessAt({...state, secret: null, clues: [...clues]});
		clues.push({guess, answer: answerTo(shape, secret, guess)});
	}

	return clues.map(({guess}) => undo(guess));
}
