import type {Game} from '../games/game.js';
import type {Summary} from './summary.js';

/** A person's results in one kind of game. Between two people, they are Player 1's. */
export type Standing = {
	category: string;
	won: number;
	drawn: number;
	lost: number;
	/** Wins in a row: up to the last game, and at best. */
	streak: number;
	bestStreak: number;
};

/** A game's stats, for either the assisted games or the others. */
export type Section = {readonly standings: Standing[]; readonly histogram: ReadonlyMap<number, number>};

/** Adds up one game's finished matches, which come oldest first. */
export function sectionOf(played: readonly Summary[], game: Game, assisted: boolean): Section {
	const standings = new Map<string, Standing>();
	const histogram = new Map<number, number>();
	for (const one of played) {
		if (one.game !== game || !one.result || one.practice || one.assisted !== assisted) continue;
		const {choices} = one;
		const {winner, tally} = one.result;
		const category = game.category(choices);
		const standing = standings.get(category) ?? {
			category,
			won: 0,
			drawn: 0,
			lost: 0,
			streak: 0,
			bestStreak: 0,
		};
		standings.set(category, standing);
		const won = winner === game.seats(choices).indexOf('human');
		standing[won ? 'won' : winner === null ? 'drawn' : 'lost']++;
		standing.streak = won ? standing.streak + 1 : 0;
		standing.bestStreak = Math.max(standing.bestStreak, standing.streak);
		if (won && tally !== undefined) histogram.set(tally, (histogram.get(tally) ?? 0) + 1);
	}

	const order = game.options.flatMap(({values}) => values.map(({value}) => value));
	const sorted = [...standings.values()].sort(
		(a, b) => order.indexOf(a.category) - order.indexOf(b.category),
	);
	return {standings: sorted, histogram};
}
