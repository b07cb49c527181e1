import type {ReactNode} from 'react';
import {written} from '../../common/message.js';
import type {Game, Step} from '../../games/game.js';
import type {Rank} from '../../games/coach.js';
import type {Player, Players} from '../../games/seats.js';
import type {Grades} from '../../analysis/grades.js';
import type {Size} from '../../terminal/surface.js';
import {fittedTo} from '../text.js';
import {muted, strong, styled, toneOf, tones} from '../theme.js';
import {Picture} from './picture.js';
import {panelWidths} from './stage.js';

type MoveListProps = {
	readonly game: Game;
	readonly steps: readonly Step[];
	readonly players: Players;
	readonly size: Size;
	/** The move to keep in sight. */
	readonly at: number;
	/** In the review: the grades, and what a click on a move does. */
	readonly review?: {readonly grades: Grades; readonly onPick: (index: number) => void};
};

// The doubts are marked as chess players know them.
const rankMarks: Readonly<Record<Rank, readonly [string, number]>> = {
	forced: ['·', tones.muted],
	best: ['★', tones.good],
	good: ['✓', tones.good],
	inaccuracy: ['?!', tones.accent],
	mistake: ['?', tones.bad],
	blunder: ['??', tones.bad],
	miss: ['✗', tones.bad],
};

function markOf(grade: Grades[number]): string {
	if (grade === undefined) return muted('…');
	return grade === null ? '' : strong(...rankMarks[grade.rank]);
}

function nameOf({name, human, alone, side}: Player, narrow: boolean): string {
	if (!narrow) return fittedTo(name, 8);
	if (alone) return name.padEnd(4);
	return human ? `P${side + 1}  ` : 'Them';
}

/** A move and what came of it, in columns. */
export function entryText({wording}: Game, step: Step): string {
	const [move, outcome] = wording.entry(step);
	const name = written(move);
	if (outcome === undefined) return name;
	return `${name} ${outcome.padStart(7 - name.length)}`;
}

/** As many moves as fit. */
export function MoveList({game, steps, players, size, at, review}: MoveListProps): ReactNode {
	const {rows} = size;
	const narrow = size.columns < panelWidths.wide;
	const first = Math.max(0, Math.min(at - (rows >> 1), steps.length - rows));
	const lines = steps.slice(first, first + rows).map((step, offset) => {
		const index = first + offset;
		const number = `${review && index === at ? '▶' : ''}${index + 1}`.padStart(3);
		const name = styled(nameOf(players[step.seat], narrow), {ink: toneOf(players, step.seat)});
		const entry = entryText(game, step).padEnd(narrow ? 10 : 11);
		const line = `${index === at ? strong(number) : muted(number)} ${name} ${index === at ? strong(entry) : entry}`;
		return review ? line + markOf(review.grades[index]) : line;
	});
	const blanks = Array<string>(review ? rows - lines.length : 0).fill(' ');
	return <Picture lines={[...lines, ...blanks]} onClick={({y}) => review?.onPick(first + y)} />;
}
