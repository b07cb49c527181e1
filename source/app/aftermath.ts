import {forSeat0, leader, type Player, type Players} from '../games/seats.js';
import {counted, signed} from '../common/words.js';
import type {DealtMatch, Par} from '../match/match.js';
import {ownSeat} from '../match/players.js';
import type {Rating} from '../records/rating.js';
import {lastView, type Result} from '../match/result.js';
import type {Grades} from '../analysis/grades.js';
import {ownMargin, runningScore} from '../match/sequel.js';
import type {Node} from '../match/tree.js';

/** A finished match, and what has been found out about it so far. */
export type Ending = {
	readonly match: DealtMatch;
	readonly node: Node;
	readonly result: Result;
	readonly grades: Grades;
	readonly rating?: Rating;
	/** For a daily: how many days in a row have been played. */
	readonly streak?: number;
};

/** A margin as a result: `a win by 3`. */
function marginInWords(margin: number, about: string): string {
	if (margin === 0) return `${about}a draw`;
	return `a ${margin > 0 ? 'win' : 'loss'} by ${about}${Math.abs(margin)}`;
}

/** Who came out ahead by a margin for side 0, and by how much. */
function outcome(margin: number, [own, rival]: readonly [Player, Player]): string {
	if (margin === 0) return 'It is a draw';
	if (own.alone) return `You ${margin > 0 ? 'win' : 'lose'} by ${Math.abs(margin)}`;
	return `${(leader(margin) === 0 ? own : rival).name} wins by ${Math.abs(margin)}`;
}

function parLine(
	match: DealtMatch,
	par: Par,
	margin: number | undefined,
	sides: readonly [Player, Player],
): string {
	const value = forSeat0(ownSeat(match), par.value);
	const whose = sides[0].alone || value === 0 ? '' : ` for ${sides[value > 0 ? 0 : 1].name}`;
	const words = `${marginInWords(whose ? Math.abs(value) : value, par.exact ? '' : 'about ')}${whose}`;
	return margin === undefined ? `Par was ${words}.` : `${outcome(margin, sides)}; par was ${words}.`;
}

function runningLine(wins: readonly [number, number], sides: readonly [Player, Player]): string {
	const ahead = leader(wins[0] - wins[1]);
	const score = `${Math.max(...wins)} to ${Math.min(...wins)}`;
	return ahead === undefined ? `It is ${score} in games.` : `${sides[ahead].name} leads ${score} in games.`;
}

/** What a result means, a sentence each: against par, to the rating, to a series, and why it ended there. */
export function aftermathOf({match, node, result, rating, streak}: Ending, players: Players): string[] {
	const {game, par, series} = match;
	const sides = players.toSorted((one, another) => one.side - another.side) as [Player, Player];
	const margin = ownMargin(match, result);
	const wins = series && runningScore(match, result);
	const legs =
		margin !== undefined && series?.firstLeg !== undefined && outcome(margin + series.firstLeg, sides);
	return [
		par && game.scoring.kind === 'points' && match.kind === 'dealt' && parLine(match, par, margin, sides),
		rating && `Rating ${rating.rating} (${signed(rating.change)}).`,
		streak && !match.practice && `Streak: ${counted(streak, 'day')}.`,
		legs && `${legs} over both legs.`,
		wins && runningLine(wins, sides),
		match.resigned === undefined && !match.daily && !legs && game.wording.whyOver?.(lastView(match, node)),
	].filter(sentence => typeof sentence === 'string');
}
