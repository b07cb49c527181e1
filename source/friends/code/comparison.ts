// A challenge in words: the score to beat, and how the two results compare.
import {counted} from '../../common/words.js';
import {forSeat0} from '../../games/seats.js';
import type {DealtMatch} from '../../match/match.js';
import {ownSeat} from '../../match/players.js';
import {resultIn} from '../../match/result.js';
import {isSetCode, type SharedGame} from './game-code.js';

/** How a finished game went for its player. The greater `merit` is the better result at one deal. */
type Score = {readonly merit: number; readonly words: string};

function scoreOf(match: DealtMatch): Score {
	const seat = ownSeat(match);
	const {winner, margin, tally} = resultIn(match)!;
	if (match.resigned === seat) return {merit: -Infinity, words: 'resigned'};
	if (match.game.scoring.kind === 'guesses') {
		if (tally === undefined) return {merit: -Infinity, words: 'ran out of guesses'};
		return {merit: -tally, words: `broke the code in ${counted(tally, 'guess', 'guesses')}`};
	}

	if (winner === null) return {merit: 0, words: 'drew'};
	const verb = winner === seat ? 'won' : 'lost';
	if (margin === undefined) return {merit: winner === seat ? 1 : -1, words: verb};
	return {merit: forSeat0(seat, margin), words: `${verb} by ${Math.abs(margin)}`};
}

/** A finished game's result as a sentence: `Ann won by 5.` */
export function scoreLine(name: string, match: DealtMatch): string {
	return `${name} ${scoreOf(match).words}${match.assisted ? ', with help' : ''}.`;
}

/** What a challenge asks of the player. */
export function challengeLine({match, name}: SharedGame): string {
	if (isSetCode(match)) return `${name} set this code for you.`;
	return `${scoreLine(name, match)} Can you do better?`;
}

/** Both results side by side, and whose is the better. */
export function comparisonLine(own: DealtMatch, {match: theirs, name}: SharedGame): string {
	const yours = scoreLine('You', own);
	if (isSetCode(theirs)) return `${name} set this code. ${yours}`;
	const [ownMerit, theirMerit] = [scoreOf(own).merit, scoreOf(theirs).merit];
	const better = ownMerit > theirMerit ? 'You' : name;
	const verdict = ownMerit === theirMerit ? 'It is a tie.' : `${better} did better.`;
	return `${yours} ${scoreLine(name, theirs)} ${verdict}`;
}
