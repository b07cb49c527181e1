import type {ReactNode} from 'react';
import {shownOrder, type Names, type Seat} from '../../games/seats.js';
import {centred, large} from '../text.js';
import {strong, styled, toneOf} from '../theme.js';
import {panelWidth} from './move-list.js';
import {Picture} from './picture.js';

type ScoresProps = {
	readonly scores: readonly [number, number];
	readonly names: Names;
	readonly turn: Seat | undefined;
};

/** The rows that `Scores` takes. */
export const scoresRows = 5;

/** Both scores on one line. */
export function scoreLine(scores: readonly [number, number], names: Names): string {
	return shownOrder(names)
		.map(seat => `${names[seat]} ${strong(String(scores[seat]), toneOf(names, seat))}`)
		.join('   ');
}

/** Both scores in large figures, with a pointer at the player to move. */
export function Scores({scores, names, turn}: ScoresProps): ReactNode {
	const width = panelWidth / 2;
	const cards = shownOrder(names).map(seat => {
		const figures =
			String(scores[seat]).length * 3 <= width ? large(scores[seat]) : ['', String(scores[seat]), ''];
		const name = seat === turn ? `▶ ${names[seat]}  ` : names[seat];
		return [name, ...figures].map(line =>
			styled(centred(line, width), {ink: toneOf(names, seat), bold: true}),
		);
	});
	return <Picture lines={[...cards[0]!.map((line, row) => line + cards[1]![row]), ' ']} />;
}
