import type {ReactNode} from 'react';
import type {Names} from '../../games/seats.js';
import type {Size} from '../../terminal/surface.js';

/** What a board's controls are given. */
export type ControlsProps<View> = {
	readonly view: View;
	/** Whether a person is to move. */
	readonly active: boolean;
	/** The move that a hint recommends. */
	readonly suggestion: string | undefined;
	readonly play: (text: string) => void;
	readonly complain: (text: string) => void;
};

/** The cursor and the half-made move, which are no part of the match. */
export type Controls<Cursor, Target = Cursor> = {
	readonly cursor: Cursor;
	/** The move so far, as the prompt shows it. */
	readonly draft: string;
	readonly press: (key: string) => void;
	/** Takes a click on a part of the board. */
	pick(this: void, target: Target): void;
};

/** What a board is drawn from. */
export type BoardProps<View, Cursor, Target = Cursor> = {
	readonly view: View;
	readonly names: Names;
	/** At least the kit's `smallest`. */
	readonly room: Size;
	/** Absent where no move can be made, as in the review. */
	readonly controls?: Controls<Cursor, Target>;
	/** A move to point out. */
	readonly suggestion?: string;
	/** How far the winner's flourish has run, from 0 to 1. */
	readonly flourish?: number;
};

/** All that the screens know of how a game looks and is handled. */
export type Kit<View = unknown, Cursor = unknown, Target = Cursor> = {
	Board(this: void, props: BoardProps<View, Cursor, Target>): ReactNode;
	useControls(this: void, props: ControlsProps<View>): Controls<Cursor, Target>;
	/** The least room that the board can be drawn in. */
	smallest(view: View): Size;
	/** The players' scores, in games that keep them. */
	scores?(view: View): readonly [number, number];
	/** The right of the title bar, in games that keep no scores. */
	status?(view: View, names: Names): string;
	/** A quiet line under the board for the person to move. */
	note(view: View, cursor: Cursor): string;
	/** What the arrows and Enter do, in a word each. */
	readonly verbs: {readonly arrows: string; readonly enter: string};
	/** The board's own keys, for the help screen. */
	keys(view: View): ReadonlyArray<readonly [keys: string, use: string]>;
};
