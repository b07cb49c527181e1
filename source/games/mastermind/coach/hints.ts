// The steps of a hint that come before and after the guess itself.
import {message, type Message} from '../../../common/message.js';
import {counted, grouped, listed} from '../../../common/words.js';
import type {GuessEvaluation} from '../engine/index.js';
import {codePart} from '../notation.js';
import {contradicted, type MastermindState} from '../rules.js';
import {groupsOf} from './split.js';

/** The characters of a hint's line that the sizes of the groups may take. */
const roomForSizes = 50;

/** How many codes fit, in words. */
export function remaining(count: number): string {
	return counted(count, 'code remains', 'codes remain');
}

/** Describes a guess without naming it. */
export function nudgeTowards(view: MastermindState, best: GuessEvaluation): string {
	if (best.remaining === 1) return 'Only one code fits the clues: work it out.';
	const untried = [...new Set(best.move)].filter(colour =>
		view.clues.every(({guess}) => !guess.includes(colour)),
	);
	const start = `${remaining(best.remaining)}; try a guess`;
	if (view.clues.length === 0) return `${start} with ${counted(untried.length, 'colour')}.`;
	const fresh = untried.length > 0 ? ` with ${counted(untried.length, 'new colour')}` : '';
	return contradicted(view, best.move).length > 0
		? `${start}${fresh} that can't be the code.`
		: `${start}${fresh} that fits every clue.`;
}

/** How a guess splits the codes, unless there is only one. */
export function splitInWords(view: MastermindState, best: GuessEvaluation): Message | undefined {
	if (best.remaining === 1) return undefined;
	const sizes = groupsOf(best).map(grouped);
	const shown = sizes.filter((_, index) => sizes.slice(0, index + 1).join(', ').length <= roomForSizes);
	const list = shown.length < sizes.length ? `${shown.join(', ')}, …` : listed(sizes, 'and');
	const chance = contradicted(view, best.move).length > 0 ? "it can't win at once" : 'it may win at once';
	return message`${codePart(best.move)} splits the ${grouped(best.remaining)} codes into ${counted(sizes.length, 'group')}, of ${list}; ${chance}.`;
}
