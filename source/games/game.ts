import type {GenericSchema} from 'valibot';
import type {Message} from '../common/message.js';
import type {Evaluation} from '../search/engine.js';
import type {Coach, Hint} from './coach.js';
import type {Computer} from './computer.js';
import type {Ladder} from './ladder.js';
import type {Choices, Option} from './options.js';
import type {Random} from '../common/random.js';
import type {Players, Seat, Seats} from './seats.js';
import type {Solver} from './solver.js';

/** What the player chose, and what was dealt from it. Plain data. */
export type Deal<Setup = unknown> = {readonly choices: Choices; readonly setup: Setup};

/** What a game may use while it deals. */
export type Dealer = {
	readonly random: Random;
	/** The text of a file that the player named, or a `Refusal`. */
	readonly readFile: (path: string) => string;
	/** Tells the player of a choice that was replaced rather than refused. */
	readonly notify: (notice: string) => void;
};

/** One move with the views on either side of it. */
export type Step<View = unknown> = {
	readonly before: View;
	readonly move: string;
	readonly after: View;
	readonly seat: Seat;
};

/** A game put into words, for both front ends. */
export type Wording<View> = {
	/** Tells this game from others of its kind, such as `5×5`. May be empty. */
	variant(choices: Choices): string;
	/** The rules, a paragraph each. */
	rules(view: View): string[];
	/** What the mover should type. */
	instruction(view: View): string;
	/** The whole position as lines of text. */
	board(view: View, players: Players): Message[];
	/** A move as people read it. */
	move(move: string): Message;
	/** The lines that announce a move, where the board does not say enough. */
	narrate(step: Step<View>, players: Players): Message[];
	/** A move in a list of moves, and what came of it: at most 10 characters with a blank between them. */
	entry(step: Step<View>): [move: Message] | [move: Message, outcome: string];
	/** What the mover is asked for. Ends in `move` or `guess`. */
	prompt(view: View): string;
	/** How a finished game ended: a short line, and a longer one where that needs explaining. */
	verdict(view: View, players: Players): Message[];
	/** What the opponent did out of sight, once the game is over. */
	hindsight?(view: View, players: Players): Message[];
	/** Why a finished game ended where it did, if that is not plain to see. */
	whyOver?(view: View): string | undefined;
	/** What a move comes to, from its value and the mover's lead, in at most four characters on a usual board. */
	worth(value: number): string;
	/** The position for someone who listens: what matters now, rather than a grid. Without it, `board` will do. */
	spoken?(view: View, players: Players): string[];
	/** How far an unfinished game has come, in a few words. */
	progress(view: View, players: Players): string;
	/** How to read the analysis board. */
	readonly analysisHelp: string;
	/** The questions that `answer` takes, for the help. */
	readonly questions?: string;
	/** Answers a question about the position, such as `row b`; or gives nothing if the text is none. */
	answer?(view: View, text: string, players: Players): string | undefined;
	/** The result of best play, from what it brings seat 0. */
	outlook(value: number, players: Players): string;
};

/** What a game is played for, beside the win. */
export type Scoring<View = unknown> =
	| {
			readonly kind: 'points';
			/** Seat 0's lead. The engine's values are in the same points. */
			margin(view: View): number;
	  }
	| {
			readonly kind: 'guesses';
			/** How many guesses broke the code, once it is broken. In a race they are those of a seat, or else the first. */
			tally(view: View, seat: Seat): number | undefined;
			/** The mean tally of best play, where that is known without a search. */
			par(choices: Choices): number | undefined;
	  }
	| {readonly kind: 'result'};

/** How a game with a secret is played by two people who are apart. The host has the secret, and the guest does not. */
export type Apart<Setup = unknown, View = unknown> = {
	/** Their setup, from one for two people at one keyboard. */
	setup(setup: Setup): Setup;
	/** A view as one of them may see it, whoever is to move. */
	facing(view: View, seat: Seat): View;
	/** The guest's copy of an unfinished game, which plays by the same rules and gives nothing away. */
	conceal(setup: Setup, steps: ReadonlyArray<Step<View>>, guest: Seat): {setup: Setup; moves: string[]};
	/** Reads what the guest typed as a move for the host to answer. Throws a `Refusal`. */
	read(view: View, text: string): string;
	/** What `read` gave for a move of the guest's copy. */
	chosenIn(move: string): string;
};

/** A position as scripts, bots and the library see it. It never holds a secret or a seed. */
export type PositionFormat<View> = {
	format(view: View): {readonly game: string};
	/** Reads what `format` gives. Throws a `Refusal`. */
	parse(data: unknown): View;
};

/**
 * All that the rest of the program knows of a game. Setups, states and views are immutable plain data, and a
 * move is its own notation. Everything but `play` sees only the view, which holds no secret until the end.
 */
export type Game<Setup = unknown, State = unknown, View = unknown, Found extends Evaluation = Evaluation> = {
	/** The command that launches it, and its name in saves. */
	readonly id: string;
	readonly aliases: readonly string[];
	readonly title: string;
	readonly blurb: string;
	readonly options: readonly Option[];
	/**
	 * The deal holds a secret, and the moves are clues to it. So a save is sealed, the same deal is not worth playing
	 * again, and the moves can't be listed.
	 */
	readonly hidesSecret: boolean;
	/** Deals differ, so that having seen one is a help. */
	readonly variesDeals: boolean;
	readonly scoring: Scoring<View>;
	/** Checks a saved setup. */
	readonly schema: GenericSchema<unknown, Setup>;
	readonly position: PositionFormat<View>;
	readonly wording: Wording<View>;
	readonly coach: Coach<View, Found>;
	readonly solver: Solver<View, Found>;
	/** Its opponents with their ratings, in a game where the player has a rating. */
	readonly ladder?: Ladder;
	readonly apart?: Apart<Setup, View>;
	readonly puzzles: {
		readonly levels: number;
		/** What a puzzle asks. */
		readonly task: string;
		/** The state that a puzzle's view is of, in a game that hides something. */
		stateOf?(view: View, solution: readonly string[]): State;
	};
	/** The daily's choices, which must never change, and a picture of a finished game that spoils nothing. */
	readonly daily?: {readonly choices: Choices; picture?(view: View): string[]};
	/** A guided game, with its notes as an `Exercise` has them. */
	readonly lesson?: {
		readonly setup: Setup;
		readonly notes: Readonly<Record<string, Hint>>;
		readonly praise: string;
	};
	/** What the analysis shows of a position beside the board, in a game whose moves can't be listed. */
	insight?(
		view: View,
		best: Found,
		played: Found | undefined,
		room: {columns: number; rows: number},
	): Message[];

	/** Deals from choices that passed their options' checks. Throws a `Refusal` if they don't go together. */
	deal(choices: Choices, dealer: Dealer): Deal<Setup>;
	/** Whether a deal with these choices is only a start, for `Computer.balance` to make fair or to give its rival. */
	needsBalance?(choices: Choices): boolean;
	/** Whether a save's choices go with its setup, which `schema` has yet to check. */
	agrees?(choices: Choices, setup: unknown): boolean;
	/** The same deal with the sides changed. Without a setup, where the old one is no use, it is dealt anew. */
	swap(deal: Deal<Setup>): {choices: Choices; setup?: Setup};
	/** Whether there are sides to change, where that depends on the choices. */
	hasSides?(choices: Choices): boolean;
	seats(choices: Choices): Seats;
	/** Names the kind of game that the stats count this one under. */
	category(choices: Choices): string;

	start(setup: Setup): State;
	view(state: State): View;
	/** Who is to move, or undefined once the game is over. */
	turn(view: View): Seat | undefined;
	/** Who won a finished game, or undefined for a draw. */
	winner(view: View): Seat | undefined;
	/** The state that shows what was hidden, once a seat has resigned. */
	concede?(state: State, seat: Seat): State;
	/** The moves that can be made. Only a game that hides nothing has this, and its view is its state. */
	legalMoves?(view: View): string[];
	/** Reads what the mover typed as a legal move, or throws a `Refusal` that says why it is none. */
	read(view: View, text: string): string;
	/** Plays a move that `read` returned. */
	play(state: State, move: string): State;

	/** Loads the engine and the opponents. */
	computer(): Promise<Computer<Setup, View, Found>>;
};

/** Seat 0's lead in a game that is played for points, and 0 in any other. */
export function marginOf({scoring}: Pick<Game, 'scoring'>, view: unknown): number {
	return scoring.kind === 'points' ? scoring.margin(view) : 0;
}
