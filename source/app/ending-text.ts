import {highlightOf, type Highlight} from '../analysis/summary.js';
import {counted, signed} from '../common/words.js';
import {does, forSeat0, leader, type Player} from '../games/seats.js';
import type {DealtMatch} from '../match/match.js';
import {ownSeat, playersOf, twoPeople} from '../match/players.js';
import {replayCommand} from '../match/replay-command.js';
import {lastView} from '../match/result.js';
import {ownMargin, runningScore} from '../match/sequel.js';
import type {Ending} from './ending.js';

/** The only person or Player 1, and then the other player. */
type Sides = readonly [own: Player, rival: Player];

/** Who came out ahead by a margin for the first side, and by how much. */
function marginInWords(margin: number, [own, rival]: Sides): string {
	if (margin === 0) return 'It is a draw';
	const points = Math.abs(margin);
	if (own.alone) return margin > 0 ? `You win by ${points}` : `You lose by ${points}`;
	return `${margin > 0 ? own.name : rival.name} wins by ${points}`;
}

/** The result of best play, from its margin for the first side: `a win by 3`. */
function parInWords(margin: number, exact: boolean, [own, rival]: Sides): string {
	const about = exact ? '' : 'about ';
	if (margin === 0) return `${about}a draw`;
	const by = `by ${about}${Math.abs(margin)}`;
	if (own.alone) return margin > 0 ? `a win ${by}` : `a loss ${by}`;
	return `a win ${by} for ${margin > 0 ? own.name : rival.name}`;
}

function parLine({match, result}: Ending, sides: Sides): string | undefined {
	if (!match.par || match.game.scoring.kind !== 'points') return undefined;
	const par = parInWords(forSeat0(ownSeat(match), match.par.value), match.par.exact, sides);
	const margin = ownMargin(match, result);
	// A challenge's own line has the margin.
	return margin === undefined || match.challenge !== undefined
		? `Par was ${par}.`
		: `${marginInWords(margin, sides)}; par was ${par}.`;
}

function bothLegsLine({match, result}: Ending, sides: Sides): string | undefined {
	const margin = ownMargin(match, result);
	const firstLeg = match.series?.firstLeg;
	if (margin === undefined || firstLeg === undefined) return undefined;
	return `${marginInWords(margin + firstLeg, sides)} over both legs.`;
}

function runningLine({match, result}: Ending, sides: Sides): string | undefined {
	// A race at one keyboard always leads on to another, so its score is kept from the first.
	const isSeries = match.series !== undefined || (match.game.hidesSecret && twoPeople(match));
	const wins = runningScore(match, result);
	if (!isSeries || !wins) return undefined;
	const ahead = leader(wins[0] - wins[1]);
	const score = `${Math.max(...wins)} to ${Math.min(...wins)}`;
	return ahead === undefined
		? `It is ${score} in games.`
		: `${does(sides[ahead], 'lead')} ${score} in games.`;
}

/** What a result means, a sentence each: against par, to the rating, to a series, and why it ended there. */
export function meaningOf(ending: Ending): string[] {
	const {match, node, rating, streak} = ending;
	const [first, second] = playersOf(match, 'You');
	const sides: Sides = first.side === 0 ? [first, second] : [second, first];
	const bothLegs = bothLegsLine(ending, sides);
	const sentences = [parLine(ending, sides)];
	if (rating) sentences.push(`Rating ${rating.rating} (${signed(rating.change)}).`);
	if (streak && !match.practice) sentences.push(`Streak: ${counted(streak, 'day')}.`);
	sentences.push(bothLegs, runningLine(ending, sides));
	// It matters least, so it gives way where there is much else to say.
	const isCrowded = [match.daily, match.friend, match.challenge, bothLegs].some(one => one !== undefined);
	if (match.resigned === undefined && !isCrowded)
		sentences.push(match.game.wording.whyOver?.(lastView(match, node)));
	return sentences.filter(sentence => sentence !== undefined);
}

/** The move to learn from or to be proud of, once every move has a grade. */
export function lessonOf({match, node: {steps}, grades}: Ending): Highlight | undefined {
	return highlightOf(match, steps, grades);
}

/** How to deal a match again, if there is a command for that. */
export function replayLines(match: DealtMatch): string[] {
	const command = replayCommand(match);
	return command === undefined ? [] : [`Replay this deal with: ${command}`];
}

/** The commands that lead on from a finished match. */
export function commandsAfter({match, saved}: Ending): string[] {
	const review = saved && match.moves.length > 0 ? ['Go through the game with: maxit review'] : [];
	return [...review, ...replayLines(match)];
}
