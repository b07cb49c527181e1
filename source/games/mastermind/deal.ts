import * as v from 'valibot';
import {pick, shuffled, type Random} from '../../common/random.js';
import {attempt, refuse, within} from '../../common/refusal.js';
import {between} from '../../common/schemas.js';
import type {Deal, Dealer} from '../game.js';
import type {Choices} from '../options.js';
import type {Code, Shape} from './code.js';
import {shapeFields} from './json.js';
import {labelsOf, parseCode} from './notation.js';
import {limits, noRival, shapeOf} from './options.js';
import type {MastermindSetup} from './rules.js';

const isCode = (shape: Shape, text: string): boolean => attempt(() => parseCode(shape, text)) === text;

const apartSchema = v.object({apart: v.literal(true), guest: v.optional(v.picklist([0, 1]))});

/** Whether a race's second player has a code to break, or a run that ends with the code or the last guess. */
function isWholeRace({shape, guesses, secret, race}: MastermindSetup): boolean {
	if (!race) return true;
	if ('apart' in race) return (secret === null) === (race.guest !== undefined);
	if ('secret' in race) return isCode(shape, race.secret);
	const {run} = race;
	const found = run.indexOf(secret!);
	const length = found < 0 ? guesses : found + 1;
	return run.length === length && length <= guesses && run.every(guess => isCode(shape, guess));
}

/** Checks a saved setup. */
export const schema: v.GenericSchema<unknown, MastermindSetup> = v.pipe(
	v.object({
		shape: v.object(shapeFields),
		guesses: between(...limits.guesses),
		secret: v.nullable(v.string()),
		race: v.optional(
			v.union([v.object({run: v.array(v.string())}), v.object({secret: v.string()}), apartSchema]),
		),
	}),
	v.check(({shape}) => shape.repeats || shape.colours >= shape.pegs),
	v.check(({shape, secret}) => secret === null || isCode(shape, secret)),
	v.check(setup => isWholeRace(setup)),
);

const kinds = {
	solo: v.object({secret: v.string(), race: v.optional(v.never())}),
	kept: v.object({race: v.optional(v.never())}),
	againstLevel: v.object({secret: v.string(), race: v.object({run: v.unknown()})}),
	againstPerson: v.union([
		v.object({secret: v.string(), race: v.object({secret: v.string()})}),
		v.object({race: apartSchema}),
	]),
};

/** Whether a save's setup is of the kind that its choices call for. */
export function agrees({breaker, opponent}: Choices, setup: unknown): boolean {
	if (breaker !== 'human') return opponent === undefined && v.is(kinds.kept, setup);
	if (opponent === undefined) return v.is(kinds.solo, setup);
	return v.is(opponent === 'human' ? kinds.againstPerson : kinds.againstLevel, setup);
}

function randomCode(shape: Shape, random: Random): Code {
	const labels = [...labelsOf(shape)];
	const pegs = shape.repeats
		? Array.from({length: shape.pegs}, () => pick(labels, random))
		: shuffled(labels, random);
	return pegs.slice(0, shape.pegs).join('');
}

/** Deals a code. A level's run at it is left for the computer to add. */
export function deal({opponent: rival, ...others}: Choices, {random}: Dealer): Deal<MastermindSetup> {
	const opponent = rival === noRival ? undefined : rival;
	const choices = opponent === undefined ? others : {...others, opponent};
	const shape = shapeOf(choices);
	const isBreaker = others.breaker === 'human';
	if (opponent !== undefined && !isBreaker)
		refuse('In a race you break the code; leave out --opponent, or --breaker and --bot.');
	const given = others.secret;
	const dealt = isBreaker ? randomCode(shape, random) : null;
	const secret = given === undefined ? dealt : within('--secret', () => parseCode(shape, given));
	const setup = {shape, guesses: Number(others.guesses), secret};
	if (opponent !== 'human') return {choices, setup};
	// Each can see the other's guesses, so the codes must be independent: even "not the same" would be a clue.
	return {choices, setup: {...setup, race: {secret: randomCode(shape, random)}}};
}
