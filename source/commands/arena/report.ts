import {Breakers} from '../../arena/breakers.js';
import {columns, pageWidth} from '../../arena/columns.js';
import {crosstable, mostInPairTable} from '../../arena/crosstable.js';
import {isCodeBreaking} from '../../arena/deals.js';
import {Duel} from '../../arena/duel.js';
import {Forfeits} from '../../arena/forfeits.js';
import {pairTable} from '../../arena/pair-table.js';
import {outcomeFor} from '../../arena/play.js';
import {scoresOf} from '../../arena/record.js';
import type {Contest, NumberedGame} from '../../arena/schedule.js';
import {Standings} from '../../arena/standings.js';
import type {Seat} from '../../games/seats.js';
import {counted, grouped, printable, wrapped} from '../../common/words.js';
import type {ArenaContest} from './contest.js';
import type {ArenaRequest} from './request.js';

/** Takes each game as it ends, and then gives their results. */
type Table = {add(result: NumberedGame): void; lines(wholeNames: boolean): string[]};

function pairsTable({game, entrants}: Contest): Table {
	const standings = new Standings(game, entrants);
	const layOut = entrants.length > mostInPairTable ? crosstable : pairTable;
	return {add: result => standings.add(result), lines: wholeNames => layOut(standings, wholeNames)};
}

/** The one game of `--only`: its players, and then its moves. */
function gameTable({game}: Contest): Table {
	let lines: string[] = [];
	return {
		add(result) {
			const scores = scoresOf(game, result);
			const rows = result.seats.map(({name}, seat) => [
				name,
				outcomeFor(seat as Seat, result),
				String(scores[seat]),
			]);
			const moves = result.moves.map(({move}) => move).join(' ');
			const heads = ['Player', 'Result', isCodeBreaking(game) ? 'Guesses' : 'Score'];
			lines = [...columns([heads, ...rows], 1), '', ...wrapped(`Moves: ${moves || 'none'}`, pageWidth)];
		},
		lines: () => lines,
	};
}

function tableOf({only}: ArenaRequest, contest: ArenaContest): Table {
	if (only !== undefined) return gameTable(contest);
	if (contest.matchmaker) return contest.matchmaker;
	return isCodeBreaking(contest.game) ? new Breakers(contest, contest.optimum) : pairsTable(contest);
}

/** All that the arena has to say of a contest's games. It takes no more memory for more of them. */
export class Report {
	/** How many of the entrants' games it has taken. */
	games = 0;
	readonly #request: ArenaRequest;
	readonly #contest: ArenaContest;
	readonly #table: Table;
	readonly #forfeits: Forfeits;
	readonly #duel: Duel | undefined;
	#hasMoves = false;

	constructor(request: ArenaRequest, contest: ArenaContest) {
		this.#request = request;
		this.#contest = contest;
		this.#table = tableOf(request, contest);
		this.#forfeits = new Forfeits(contest.entrants);
		if (request.given.sprt === 'yes' && request.only === undefined) this.#duel = new Duel(contest);
	}

	/** Whether more games could add nothing. */
	get isComplete(): boolean {
		if (this.#request.only !== undefined) return this.games > 0;
		return this.#duel?.isDecided === true;
	}

	/** Whether it is a contest between two players at a time in which nobody has made a legal move. */
	get isVoid(): boolean {
		return !this.#hasMoves && !isCodeBreaking(this.#contest.game) && this.#request.only === undefined;
	}

	/** Takes a game, and says whether it is one that was asked for, rather than one that those depend on. */
	add(result: NumberedGame): boolean {
		const {only} = this.#request;
		if (only !== undefined && result.number !== only) {
			// Only a placement plays the games before.
			this.#contest.matchmaker!.add(result);
			return false;
		}

		this.#table.add(result);
		if (result.seats[0] === this.#contest.reference) return false;
		this.games++;
		if (result.moves.length > 0) this.#hasMoves = true;
		this.#forfeits.add(result);
		this.#duel?.add(result);
		return true;
	}

	/** The answer to the question that was asked, if there was one: which is stronger, or at what level. */
	conclusion(): string[] {
		if (this.#request.only !== undefined) return [];
		return (this.#duel ?? this.#contest.matchmaker)?.conclusion() ?? [];
	}

	/** The heading, the tables and the conclusion. */
	lines(wasStopped: boolean): string[] {
		// A roster's names are people's, and are never cut short.
		const wholeNames = this.#request.roster.length > 0;
		const conclusion = this.conclusion();
		return [
			this.#heading(),
			...(wasStopped ? [`Stopped after ${counted(this.games, 'game')}.`] : []),
			'',
			...this.#table.lines(wholeNames),
			...this.#forfeits.lines(wholeNames),
			...(conclusion.length > 0 ? ['', ...conclusion] : []),
		];
	}

	#heading(): string {
		const {game, choices, seed} = this.#contest;
		return [
			`${game.title} ${game.wording.variant(choices)}`.trim(),
			...(game.needsBalance?.(choices) ? ['fair deals'] : []),
			this.#extent(),
			`seed ${printable(seed)}`,
		].join(', ');
	}

	#extent(): string {
		const {game, games, matchmaker} = this.#contest;
		const {only} = this.#request;
		if (only !== undefined) return `game ${only}`;
		if (this.#duel) return counted(this.games, 'game');
		if (isCodeBreaking(game)) return counted(games, 'code');
		return matchmaker ? counted(games, 'game') : `${grouped(games)} games a pair`;
	}
}
