import type {ReactNode} from 'react';
import type {Worth} from '../../analysis/commentary.js';
import type {KeyHelp} from '../bindings.js';
import type {Game} from '../../games/game.js';
import type {Players} from '../../games/seats.js';
import type {Size} from '../../terminal/surface.js';

/** What a board's controls are given. */
export type ControlsProps<View> = {
	readonly view: View;
	/** Whether a person is to move. */
	readonly active: boolean;
	/** The move that a hint recommends. */
	readonly suggestion: string | undefined;
	/** `h`, `j`, `k` and `l` are letters, as where the arrows have another use. */
	readonly lettersOnly?: boolean;
	/** Throws a `Refusal` if the move can't be made. */
	readonly play: (text: string) => void;
};

/** The cursor and the half-made move, which are no part of the match. */
export type Controls<Cursor, Target = Cursor> = {
	readonly cursor: Cursor;
	/** The move so far. */
	readonly draft: string;
	/** The same for the prompt, padded so that the centred line keeps still. */
	readonly shown: string;
	/** What the prompt asks for, where the game's own words would not fit what is being edited. */
	readonly asks?: string;
	/** Takes a key, and says whether it meant anything. Throws a `Refusal`. */
	readonly press: (key: string) => boolean;
	/** Whether a letter would turn the half-typed move into a word. */
	readonly startsWord?: (letter: string) => boolean;
	/** Takes a click on a part of the board. */
	pick(this: void, target: Target): void;
};

/** What a board is drawn from. */
export type BoardProps<View, Cursor, Target = Cursor> = {
	readonly view: View;
	readonly players: Players;
	/** At least its `smallest`. */
	readonly room: Size;
	/** Absent where no move can be made, as in the review. */
	readonly controls?: Controls<Cursor, Target>;
	/** A move to point out. */
	readonly suggestion?: string;
	/** The computer is to move. */
	readonly waiting?: boolean;
	/** In the analysis: what each legal move comes to, and the one that the game went on with. */
	readonly marks?: {readonly worths: ReadonlyMap<string, Worth>; readonly played: string | undefined};
	/** In the analysis: the game's last position, which may show what was hidden at the time. */
	readonly last?: View;
	/** How far the winner's flourish has run, from 0 to 1. */
	readonly flourish?: number;
};

/** All that the screens know of how a game looks and is handled. */
export type GameUi<View = unknown, Cursor = unknown, Target = Cursor> = {
	/** Naming the game here has the compiler check that its views are the ones that this draws. */
	readonly game: Pick<Game<unknown, unknown, View>, 'id' | 'view'>;
	Board(this: void, props: BoardProps<View, Cursor, Target>): ReactNode;
	useControls(this: void, props: ControlsProps<View>): Controls<Cursor, Target>;
	/** The least room that the board can be drawn in. */
	smallest(view: View): Size;
	/** The players' scores, in games that keep them. */
	scores?(view: View): readonly [number, number];
	/** How the game stands, for the right of the title bar. */
	standing(view: View, players: Players): string;
	/** A quiet line under the board for the person to move. */
	note(view: View, cursor: Cursor, players: Players): string;
	/** How to read the squares' labels in the analysis, in at most 21 characters. */
	readonly legend?: string;
	/** What the arrows and Enter do, in a word each. */
	readonly verbs: {readonly arrows: string; readonly enter: string};
	/** The board's own keys, for the help screen. */
	keys(view: View): readonly KeyHelp[];
};
