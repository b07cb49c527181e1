// What a save keeps of a game's grades.
import type {Step} from '../games/game.js';
import {gradingMethod, type Findings, type HabitGain, type Match} from '../match/match.js';
import {isPerson, ownSeat, twoPeople} from '../match/players.js';
import {nodesAlong, type Node} from '../match/tree.js';
import {accuracyOf, decisionsOf, gradesOf, isBad, mistakesOf} from './grades.js';

/** What each habit would have played at a step, by name. Only a lone person's decisions are judged by habits. */
export function habitMovesOf(match: Match, {before, move, seat}: Step): Map<string, string> {
	const {habits} = match.game.coach;
	const isOwn = isPerson(match, seat) && !twoPeople(match);
	if (!habits || !isOwn || match.game.coach.noDecision?.(before) !== undefined) return new Map();
	return new Map(habits.list.map(habit => [habit.name, habit.move(before, move)]));
}

/** A gain without the noise of adding fractions, which would only lengthen a save. */
function rounded(gain: number): number {
	return Math.round(100 * gain) / 100 || 0;
}

function habitGainsOf(match: Match, nodes: readonly Node[]): Record<string, HabitGain> {
	const gains: Record<string, HabitGain> = {};
	for (const [index, step] of nodes.at(-1)!.steps.entries()) {
		const {evaluations} = nodes[index]!;
		for (const [name, instead] of habitMovesOf(match, step)) {
			const played = evaluations.find(({move}) => move === step.move)!;
			const other = evaluations.find(({move}) => move === instead)!;
			const gain = rounded(other.value - played.value);
			const before = gains[name] ?? {gain: 0, exact: true};
			const isClearest = gain > (before.example?.gain ?? 0);
			gains[name] = {
				gain: rounded(before.gain + gain),
				exact: before.exact && (other === played || (other.exact && played.exact)),
				example: isClearest ? {index, played: step.move, instead, gain} : before.example,
			};
		}
	}

	return gains;
}

/** The findings that come of a match's grades, from a tree in which its moves and the habits' moves all have values. */
export function gradingOf(match: Match, root: Node): Findings {
	const nodes = nodesAlong(root, match.moves);
	const {steps} = nodes.at(-1)!;
	const grades = gradesOf(match, root);
	const decisions = decisionsOf(ownSeat(match), steps, grades);
	const mistakes = twoPeople(match) ? [] : mistakesOf(match, steps, grades);
	return {
		method: gradingMethod,
		accuracy: decisions.length > 0 ? accuracyOf(decisions) : undefined,
		ranks: decisions.map(({rank}) => rank),
		mistakes: mistakes.filter(index => isBad(grades[index]!)).sort((one, another) => one - another),
		habits: habitGainsOf(match, nodes),
	};
}
