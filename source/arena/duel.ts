import {shortened} from '../bots/text.js';
import {counted} from '../common/words.js';
import {isCodeBreaking} from './deals.js';
import {pointsFor} from './play.js';
import type {Contest, NumberedGame} from './schedule.js';
import {clearLead, Sprt, type SprtVerdict} from './sprt.js';
import {Scorecard} from './standings.js';

const longestName = 60;

/** What a code cost its breaker. One that was not broken cost more than any that was. */
function guessesOf({winner, moves}: NumberedGame): number {
	return winner === 0 ? moves.length : Infinity;
}

/** The contest of two entrants under `--sprt`. */
export class Duel {
	readonly #contest: Contest;
	readonly #test = new Sprt();
	readonly #scorecard = new Scorecard();
	/** The first game of a deal, until the second comes. */
	#firstLeg: NumberedGame | undefined;
	#verdict: SprtVerdict | undefined;

	constructor(contest: Contest) {
		this.#contest = contest;
	}

	get isDecided(): boolean {
		return this.#verdict !== undefined;
	}

	/** Takes the entrants' games, in order. */
	add(result: NumberedGame): void {
		this.#scorecard.add(this.#contest.game, result, 0);
		const first = this.#firstLeg;
		this.#firstLeg = first ? undefined : result;
		if (first) this.#verdict = this.#test.add(this.#scoreOf(first, result));
	}

	/** The verdict in words. */
	conclusion(): string[] {
		const verdict = this.#verdict;
		const games = counted(this.#scorecard.games, 'game');
		if (verdict === undefined) return [`After ${games} it is not yet clear which is stronger.`];
		const caveat = this.#scorecard.isDecidedByForfeits ? ['Forfeits had a large part in that.'] : [];
		if (verdict === 'close')
			return [`They are close, within ${clearLead} rating points (${games}, 5% error).`, ...caveat];
		const name = shortened(this.#contest.entrants[verdict]!.name, longestName);
		return [`"${name}" is stronger (${games}, 5% error).`, ...caveat];
	}

	/** The first entrant's share of a deal. It has the first game of each, and there the first seat. */
	#scoreOf(first: NumberedGame, second: NumberedGame): number {
		if (isCodeBreaking(this.#contest.game)) {
			const [own, rivals] = [guessesOf(first), guessesOf(second)];
			return own === rivals ? 0.5 : Number(own < rivals);
		}

		// By the lead in points, a game that both lost favours neither.
		const lead = pointsFor(0, first) - pointsFor(1, first) + pointsFor(1, second) - pointsFor(0, second);
		return 0.5 + lead / 4;
	}
}
