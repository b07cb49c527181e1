import * as v from 'valibot';
import {refuse} from '../common/refusal.js';
import {settle, type Choices} from '../games/options.js';
import {replay, type DealtMatch} from '../match/match.js';

/** Stands for the name of a board's file, which is nobody else's business. */
export const sharedBoard = 'shared';

/** A deal's choices as a friend gets them: with no file's name, and no secret. */
export function sharedChoices({board, ...choices}: Choices): Choices {
	const kept = Object.entries(choices).filter(([name, value]) => name !== 'secret' && value !== undefined);
	return {...Object.fromEntries(kept), ...(board === undefined ? {} : {board: sharedBoard})};
}

/** A match from elsewhere, once its settings, its deal and every move have been checked. Throws a `Refusal`. */
export function checkedMatch(match: DealtMatch): DealtMatch {
	const {game, deal, resigned} = match;
	const choices = sharedChoices(settle(game.options, deal.choices));
	const setup = v.safeParse(game.schema, deal.setup);
	if (!setup.success || game.agrees?.(choices, setup.output) === false) refuse('its deal breaks the rules');
	const dealt = {...match, deal: {choices, setup: setup.output}};
	const {view, steps} = replay(dealt);
	const isPlayedOut = game.turn(view) === undefined;
	if (isPlayedOut && (steps.length === 0 || resigned !== undefined)) refuse('its moves break the rules');
	return {...dealt, moves: steps.map(({move}) => move)};
}

/** Whether some moves start with all of some others. */
export function goesOnFrom(later: readonly string[], earlier: readonly string[]): boolean {
	return earlier.every((move, index) => later[index] === move);
}

/** Whether two matches are of one game, and start from the same position. */
export function haveOneSetup(one: DealtMatch, another: DealtMatch): boolean {
	// The schema puts the fields in one order.
	const setupOf = ({game, deal}: DealtMatch): string => JSON.stringify(v.parse(game.schema, deal.setup));
	return one.game === another.game && setupOf(one) === setupOf(another);
}
