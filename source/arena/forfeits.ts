import type {FaultKind} from '../bots/fault.js';
import {grouped} from '../common/words.js';
import {columns} from './columns.js';
import type {Entrant} from './entrant.js';
import type {NumberedGame} from './schedule.js';

type Count = {games: number; readonly firstGame: number};

/** Each bot's forfeits, grouped by their reason. */
export class Forfeits {
	readonly #counts: Map<Entrant, Map<FaultKind, Count>>;

	constructor(entrants: readonly Entrant[]) {
		this.#counts = new Map(entrants.map(entrant => [entrant, new Map<FaultKind, Count>()]));
	}

	add({forfeits, seats, number}: NumberedGame): void {
		for (const {seat, cause} of forfeits) {
			const counts = this.#counts.get(seats[seat]!)!;
			counts.getOrInsert(cause.kind, {games: 0, firstGame: number}).games++;
		}
	}

	/** A table after a blank line, or nothing if nobody forfeited. */
	lines(wholeNames: boolean): string[] {
		const rows = [...this.#counts].flatMap(([{name}, counts]) =>
			[...counts].map(([kind, {games, firstGame}]) => [name, kind, grouped(games), String(firstGame)]),
		);
		if (rows.length === 0) return [];
		return ['', ...columns([['Forfeits of', 'Reason', 'Games', 'First in game'], ...rows], 2, wholeNames)];
	}
}
