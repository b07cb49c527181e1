/** Seat 0 moves first. */
export type Seat = 0 | 1;

/** How well the computer plays. */
export type Level = 'random' | 'greedy' | 'smart' | 'expert';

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

/** Something about each player on one line, in the order that scores are shown. */
export function sideBySide(names: Names, about: (seat: Seat) => string): string {
	return shownOrder(names).map(about).join('   ');
}

/** How a prompt addresses a player: `Your`, or `Player 2, your`. */
export function your(name: string): string {
	return name === 'You' || name === 'Human' ? 'Your' : `${name}, your`;
}

/** A seat's own margin, as seat 0 sees it. */
export function forSeat0(seat: Seat, margin: number): number {
	// Unlike a minus sign, this makes no -0.
	return seat === 0 ? margin : 0 - margin;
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
