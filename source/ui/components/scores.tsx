import type {ReactNode} from 'react';
import {shownOrder, sideBySide, type Names, type Seat} from '../../games/seats.js';
import type {Kit} from '../boards/kit.js';
import {centred, large} from '../text.js';
import {strong, styled, toneOf} from '../theme.js';

import {Picture} from './picture.js';

type ScoresProps = {
	readonly scores: readonly [number, number];
	readonly names: Names;
	readonly turn: Seat | undefined;
	readonly columns: number;
};

/** The rows that `Scores` takes. */
export const scoresRows = 5;

/** How a game stands, on one line: both scores, if it has them. */
export function standingOf(kit: Kit, view: unknown, names: Names): string {
	const scores = kit.scores?.(view);
	if (!scores) return kit.status!(view, names);
	return sideBySide(names, seat => `${names[seat]} ${strong(String(scores[seat]), toneOf(names, seat))}`);
}

/** Both scores in large figures, with a pointer at the player to move. */
export function Scores({scores, names, turn, columns}: ScoresProps): ReactNode {
	const width = columns >> 1;
	const cards = shownOrder(names).map(seat => {
		const figures =
			String(scores[seat]).length * 3 <= width ? large(scores[seat]) : ['', String(scores[seat]), ''];
		const name = seat === turn ? `▶ ${names[seat]}` : names[seat];
		return [name, ...figures].map(line =>
			styled(centred(line, width), {ink: toneOf(names, seat), bold: true}),
		);
	});
	return <Picture lines={[...cards[0]!.map((line, row) => line + cards[1]![row]), ' ']} />;
}
