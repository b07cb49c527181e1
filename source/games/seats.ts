/** Seat 0 moves first. */
export type Seat = 0 | 1;

/** The computer's levels, weakest first. */
export const levels = ['random', 'greedy', 'smart', 'expert'] as const;

/** How well the computer plays. */
export type Level = (typeof levels)[number];

/** Who sits in a seat. */
export type Player = Level | 'human';

/** The players, by seat. */
export type Seats = readonly [Player, Player];

/** What the players are called, by seat. */
export type Names = readonly [string, string];

/** What every computer player is called. */
export const computer = 'Computer';

/** The other seat. */
export function other(seat: Seat): Seat {
	return seat === 0 ? 1 : 0;
}

/** Seats a person and their opponent. */
export function seated(opponent: string | undefined, personFirst: boolean): Seats {
	return personFirst ? ['human', opponent as Player] : [opponent as Player, 'human'];
}

/** Names the players. A lone person is called `person`. */
export function namesOf(seats: Seats, person: 'Human' | 'You'): Names {
	if (seats[0] !== 'human') return [computer, person];
	return seats[1] === 'human' ? ['Player 1', 'Player 2'] : [person, computer];
}

/** The seats in the order that scores are shown: people first. */
export function shownOrder(names: Names): readonly [Seat, Seat] {
	return names[0] === computer ? [1, 0] : [0, 1];
}

/** A name with a regular verb that agrees with it: `You win`, `Computer wins`. */
export function does(name: string, verb: string): string {
	return `${name} ${verb}${name === 'You' ? '' : 's'}`;
}

/** The seat that a margin for seat 0 favours. */
export function leader(margin: number): Seat | undefined {
	if (margin === 0) return undefined;
	return margin > 0 ? 0 : 1;
}

/** A result's opening words. */
export function resultOf(winner: Seat | undefined, names: Names): string {
	return winner === undefined ? 'Draw game' : does(names[winner], 'win');
}
