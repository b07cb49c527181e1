// Finds what is wrong with a guess, from the clues and from how it splits the codes.
import {firstReason, type Reason, type Reasons} from '../../coach.js';
import {message} from '../../../common/message.js';
import {counted, grouped} from '../../../common/words.js';
import {countsOf, type Clue, type Code} from '../code.js';
import type {GuessEvaluation} from '../engine/index.js';
import {codePart} from '../notation.js';
import {contradicted, type MastermindState} from '../rules.js';
import {groupsOf, mostLeft} from './split.js';

type Facts = {
	readonly view: MastermindState;
	readonly best: GuessEvaluation;
	readonly played: GuessEvaluation;
	/** The number of the first guess whose answer the played guess goes against. */
	readonly against: number | undefined;
	/** Whether it can leave more codes than the best guess can, and whether it has fewer answers. */
	readonly larger: boolean;
	readonly coarser: boolean;
};

/** Whether one clue is enough to show that a colour is not in the code. */
function rulesOut({guess, answer}: Clue, colour: string): boolean {
	const [exact, misplaced] = countsOf(answer);
	if (!guess.includes(colour)) return exact + misplaced === guess.length;
	return exact + misplaced === 0 || [...guess].every((label, peg) => label !== colour || answer[peg] === '-');
}

/** The pegs of a guess whose colours are plainly not in the code. */
function deadPegs({clues}: MastermindState, guess: Code): string[] {
	return [...guess].filter(colour => clues.some(clue => rulesOut(clue, colour)));
}

const reasons: Reasons<Facts> = {
	repeats({view, played}) {
		const index = view.clues.findIndex(({guess}) => guess === played.move);
		return index >= 0 && {fault: `It repeats guess ${index + 1}, so its answer was already known.`};
	},

	codeKnown: ({best}) =>
		best.remaining === 1 && {
			fault: 'Only one code fitted the clues.',
			remedy: message`It was time to play ${codePart(best.move)}.`,
		},

	lastGuess: ({view, against}) =>
		view.clues.length === view.guesses - 1 && {
			fault: `A last guess must fit every clue, and this goes against guess ${against}.`,
		},

	tellsNothing: ({played}) =>
		groupsOf(played).length === 1 && {
			fault: 'Every code that fits gives it the same answer, so it tells nothing.',
		},

	deadColour({view, best, played, larger, coarser}) {
		const dead = deadPegs(view, played.move);
		if (!(larger || coarser) || dead.length <= deadPegs(view, best.move).length) return false;
		const colour = dead[0]!;
		const pegs = counted(dead.filter(label => label === colour).length, 'peg');
		const guess = view.clues.findIndex(clue => rulesOut(clue, colour)) + 1;
		return {
			fault: message`It spends ${pegs} on colour ${codePart(colour)}, which guess ${guess} had ruled out.`,
		};
	},

	cannotWin: ({view, best, against, larger}) =>
		against !== undefined &&
		!larger &&
		contradicted(view, best.move).length === 0 && {
			fault: `It goes against guess ${against}, so it can't win at once.`,
			remedy: message`${codePart(best.move)} could.`,
		},

	largeGroup: ({view: {shape}, best, played, larger}) =>
		larger && {
			fault: `It can leave ${counted(mostLeft(shape, played), 'code')}.`,
			remedy: message`${codePart(best.move)} leaves at most ${grouped(mostLeft(shape, best))}.`,
		},

	fewAnswers: ({best, played, coarser}) =>
		coarser && {
			fault: `It splits the codes ${groupsOf(played).length} ways.`,
			remedy: message`${codePart(best.move)} tells more, with ${groupsOf(best).length}.`,
		},

	hardGroups: ({best}) => ({
		fault: 'The codes that it leaves are hard to tell apart.',
		remedy: message`${codePart(best.move)} leaves easier ones.`,
	}),
};

/** Why a guess that costs something is worse than the best one. */
export function reasonFor(view: MastermindState, best: GuessEvaluation, played: GuessEvaluation): Reason {
	return firstReason(reasons, {
		view,
		best,
		played,
		against: contradicted(view, played.move).map(index => index + 1)[0],
		larger: mostLeft(view.shape, played) > mostLeft(view.shape, best),
		coarser: groupsOf(played).length < groupsOf(best).length,
	});
}
