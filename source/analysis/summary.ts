// A graded game in a few words: how well it was played, and the one move to take from it.
import {message, type Message} from '../common/message.js';
import {counted} from '../common/words.js';
import {reasonInWords, type Grade} from '../games/coach.js';
import type {Step} from '../games/game.js';
import {other} from '../games/seats.js';
import type {Match} from '../match/match.js';
import {isPerson, ownSeat, playersOf, twoPeople} from '../match/players.js';
import {accuracyOf, decisionsOf, isError, mistakesOf, type Grades} from './grades.js';

/** What a review leads with. */
export type Highlight = {
	/** That of the move that it is about, if there is one. */
	readonly index: number | undefined;
	/** A headline, and then a reason or some praise. */
	readonly lines: readonly Message[];
	/** The gist, for where there is little room. */
	readonly brief: Message;
};

/** The decisions that people made, or none until every move has its grade. */
function peoplesDecisions(match: Match, steps: readonly Step[], grades: Grades): Grade[] {
	if (grades.includes(undefined)) return [];
	const seats = ([0, 1] as const).filter(seat => isPerson(match, seat));
	return seats.flatMap(seat => decisionsOf(seat, steps, grades));
}

/** The accuracy of each person who made a choice, the only one or Player 1 first. */
function accuracies(match: Match, steps: readonly Step[], grades: Grades): string[] {
	const own = ownSeat(match);
	const seats = twoPeople(match) ? [own, other(own)] : [own];
	return seats.flatMap((seat, side) => {
		const decisions = decisionsOf(seat, steps, grades);
		if (decisions.length === 0) return [];
		const name = twoPeople(match) ? `P${side + 1} accuracy` : 'Accuracy';
		const about = decisions.every(({exact}) => exact) ? '' : 'about ';
		return [`${name} ${about}${accuracyOf(decisions)}%`];
	});
}

/** A game in a few short facts, the accuracy first. There are none until it is graded, or if no person made a choice. */
export function summaryOf(match: Match, steps: readonly Step[], grades: Grades): string[] {
	const decisions = peoplesDecisions(match, steps, grades);
	if (decisions.length === 0) return [];
	const seen = mistakesOf(match, steps, grades).length;
	const unseen = decisions.filter(isError).length - seen;
	const facts = accuracies(match, steps, grades);
	if (seen > 0) facts.push(`${counted(seen, 'move')} to learn from`);
	if (unseen > 0) facts.push(`${unseen} too deep to see`);
	return facts;
}

/** The index of the people's good move that was hardest to find, if any was hard. */
function hardestFind(match: Match, steps: readonly Step[], grades: Grades): number | undefined {
	const difficultyOf = (index: number): number => grades[index]!.praise!.difficulty;
	return [...steps.keys()]
		.filter(index => isPerson(match, steps[index]!.seat) && grades[index]?.praise)
		.sort((one, another) => difficultyOf(another) - difficultyOf(one))[0];
}

/** Where a move stands: `move 7`, or `guess 3` as the rows of its player's board count them. */
function placeOf({game}: Match, steps: readonly Step[], index: number): string {
	if (!game.hidesSecret) return `move ${index + 1}`;
	const own = steps.slice(0, index + 1).filter(({seat}) => seat === steps[index]!.seat);
	return `guess ${own.length}`;
}

/** A move of a game in words: `move 7, c1`, with its player where there are two people. */
function moveInWords(match: Match, steps: readonly Step[], index: number): Message {
	const {move, seat} = steps[index]!;
	const player = twoPeople(match) ? ` by ${playersOf(match, 'You')[seat].name}` : '';
	return message`${placeOf(match, steps, index)}, ${match.game.wording.move(move)}${player}`;
}

/** A cost in words, in a game that is played for points. */
function costInWords({game}: Match, {cost, exact, rank}: Grade): string {
	if (game.scoring.kind !== 'points') return '';
	return `, which cost ${exact ? '' : 'about '}${counted(cost, 'point')}${rank === 'miss' ? ' in the ending' : ''}`;
}

/** The dearest mistake that could be seen, or else a good move that was hard to find. Nothing until all is graded. */
export function highlightOf(match: Match, steps: readonly Step[], grades: Grades): Highlight | undefined {
	if (peoplesDecisions(match, steps, grades).length === 0) return undefined;
	const [mistake] = mistakesOf(match, steps, grades);
	if (mistake !== undefined) {
		const grade = grades[mistake]!;
		const headline = message`Most to learn from: ${moveInWords(match, steps, mistake)}${costInWords(match, grade)}.`;
		const brief = message`Learn from ${moveInWords(match, steps, mistake)}.`;
		return {index: mistake, lines: [headline, reasonInWords(grade.reason!)], brief};
	}

	const headline = 'There was no mistake that could be seen.';
	const brief = 'No mistake could be seen.';
	const find = hardestFind(match, steps, grades);
	if (find === undefined) return {index: undefined, lines: [headline], brief};
	const {praise, exact} = grades[find]!;
	const verdict = exact ? 'was best' : 'seems best';
	const line = message`Well found: ${moveInWords(match, steps, find)}, which ${verdict}. ${praise!.text}`;
	return {index: find, lines: [headline, line], brief};
}
