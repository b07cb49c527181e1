/** Seat 0 moves first. */
export type Seat = 0 | 1;

/** Who makes a seat's moves: a person at this keyboard, a friend elsewhere, one of the game's levels, or a bot. */
export type Occupant =
	| {readonly kind: 'person'}
	| {readonly kind: 'friend'; readonly name: string}
	| {readonly kind: 'level'; readonly level: string}
	| {readonly kind: 'bot'};

/** Who sits in each seat. */
export type Seats = readonly [Occupant, Occupant];

/** A person at this keyboard. */
export const person: Occupant = {kind: 'person'};

/** The strongest level of any game. */
export const expert: Occupant = {kind: 'level', level: 'expert'};

/** The occupant that a value of `--opponent` stands for. */
export function occupantOf(choice: string): Occupant {
	if (choice === 'human') return person;
	if (choice === 'bot') return {kind: 'bot'};
	return {kind: 'level', level: choice};
}

/** Who sits in a seat, as the words and the boards need to know. */
export type Player = {
	readonly name: string;
	/** Whether this is a person at this keyboard. Any other player's moves have to be announced. */
	readonly human: boolean;
	/** Whether this is the only person playing, who is addressed as "you". */
	readonly alone: boolean;
	/** 0 for the only person or Player 1, in whichever seat. It sets the colour, and the order of the scores. */
	readonly side: 0 | 1;
};

/** The players, by seat. */
export type Players = readonly [Player, Player];

/** The other seat. */
export function other(seat: Seat): Seat {
	return seat === 0 ? 1 : 0;
}

/** Seats a person and their opponent. */
export function seated(opponent: Occupant, personFirst: boolean): Seats {
	return personFirst ? [person, opponent] : [opponent, person];
}

/** The seats in the order that scores are shown: people first. */
export function shownOrder(players: Players): readonly [Seat, Seat] {
	return players[0].side === 0 ? [0, 1] : [1, 0];
}

/** Something about each player on one line, in the order that scores are shown. */
export function sideBySide(players: Players, about: (name: string, seat: Seat) => string): string {
	return shownOrder(players)
		.map(seat => about(players[seat].name, seat))
		.join('   ');
}

/** How a prompt addresses a player: `Your`, or `Player 2, your`. */
export function your({name, alone}: Player): string {
	return alone ? 'Your' : `${name}, your`;
}

/** A seat's own margin as seat 0 sees it, or the other way round. */
export function forSeat0(seat: Seat, margin: number): number {
	// Unlike a minus sign, this makes no -0.
	return seat === 0 ? margin : 0 - margin;
}

/** A player's name with a regular verb that agrees with it: `You win`, `Computer wins`. */
export function does({name}: Pick<Player, 'name'>, verb: string): string {
	return `${name} ${verb}${name === 'You' ? '' : 's'}`;
}

/** The seat that a margin for seat 0 favours. */
export function leader(margin: number): Seat | undefined {
	if (margin === 0) return undefined;
	return margin > 0 ? 0 : 1;
}

/** A result's opening words. */
export function winnerInWords(winner: Seat | undefined, players: Players): string {
	return winner === undefined ? 'Draw game' : does(players[winner], 'win');
}
