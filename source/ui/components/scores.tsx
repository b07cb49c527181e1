import type {ReactNode} from 'react';
import {shownOrder, type Players, type Seat} from '../../games/seats.js';
import {centred, fittedTo, large} from '../text.js';
import {styled, toneOf} from '../theme.js';
import {Picture} from './picture.js';

type ScoresProps = {
	readonly scores: readonly [number, number];
	readonly players: Players;
	readonly turn: Seat | undefined;
	readonly columns: number;
};

/** The rows that `Scores` takes. */
export const scoresRows = 5;

/** Both scores in large figures, with a pointer at the player to move. */
export function Scores({scores, players, turn, columns}: ScoresProps): ReactNode {
	const width = columns >> 1;
	const cards = shownOrder(players).map(seat => {
		const figures =
			String(scores[seat]).length * 3 <= width ? large(scores[seat]) : ['', String(scores[seat]), ''];
		const name = seat === turn ? `▶ ${players[seat].name}` : players[seat].name;
		return [fittedTo(name, width).trimEnd(), ...figures].map(line =>
			styled(centred(line, width), {ink: toneOf(players, seat), bold: true}),
		);
	});
	return <Picture lines={[...cards[0]!.map((line, row) => line + cards[1]![row]), ' ']} />;
}
