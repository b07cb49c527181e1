import type {Game} from '../games/game.js';
import type {Choices} from '../games/options.js';
import type {Seat} from '../games/seats.js';

/** How a match ended. */
export type Result = {readonly winner: Seat | null; readonly tally?: number};

/** What the stats need of a finished match. */
export type Played = Result & {readonly game: Game; readonly choices: Choices; readonly assisted: boolean};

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

/** The result of a view, or undefined while there is a move to make. */
export function resultOf(game: Game, view: unknown): Result | undefined {
	if (game.turn(view) !== undefined) return undefined;
	return {winner: game.winner(view) ?? null, tally: game.tally?.of(view)};
}

/** Adds up one game's finished matches, which come oldest first. */
export function sectionOf(played: readonly Played[], game: Game, assisted: boolean): Section {
	const standings = new Map<string, Standing>();
	const histogram = new Map<number, number>();
	for (const {choices, winner, tally} of played.filter(
		one => one.game === game && one.assisted === assisted,
	)) {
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
