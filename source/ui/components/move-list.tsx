import type {ReactNode} from 'react';
import type {Game, Step} from '../../games/game.js';
import type {Rank} from '../../games/mind.js';
import type {Names} from '../../games/seats.js';
import type {Findings} from '../../match/review.js';
import {muted, strong, styled, toneOf, tones} from '../theme.js';
import {Picture} from './picture.js';

type MoveListProps = {
	readonly game: Game;
	readonly steps: readonly Step[];
	readonly names: Names;
	readonly rows: number;
	/** The move to keep in sight. */
	readonly at: number;
	/** In the review: the grades, and what a click on a move does. */
	readonly review?: {readonly grades: Findings['grades']; readonly onPick: (index: number) => void};
};

/** The width of the panel beside a board. */
export const panelWidth = 26;

/** The room that the panel takes from the board. */
export const panelRoom = panelWidth + 3;

// The marks that chess players know.
const rankMarks: Readonly<Record<Rank, readonly [string, number]>> = {
	forced: ['', tones.muted],
	best: ['✓', tones.good],
	good: ['', tones.good],
	inaccuracy: ['?!', tones.accent],
	mistake: ['?', tones.bad],
	blunder: ['??', tones.bad],
};

function markOf(grade: Findings['grades'][number]): string {
	if (grade === undefined) return muted('…');
	return grade === null ? '' : strong(...rankMarks[grade.rank]);
}

/** As many moves as fit. */
export function MoveList({game, steps, names, rows, at, review}: MoveListProps): ReactNode {
	const first = Math.max(0, Math.min(at - (rows >> 1), steps.length - rows));
	const lines = steps.slice(first, first + rows).map((step, offset) => {
		const index = first + offset;
		const number = `${review && index === at ? '▶' : ''}${index + 1}`.padStart(3);
		const name = styled(names[step.seat].padEnd(8), {ink: toneOf(names, step.seat)});
		const entry = game.wording.entry(step).padEnd(10);
		const line = `${index === at ? strong(number) : muted(number)} ${name} ${index === at ? strong(entry) : entry}`;
		return review ? `${line} ${markOf(review.grades[index])}` : line;
	});
	return <Picture lines={lines} onClick={({y}) => review?.onPick(first + y)} />;
}
