import type {Review} from '../analysis/review.js';
import type {Message} from '../common/message.js';
import type {LinkState} from '../friends/live/link.js';
import type {Hint} from '../games/coach.js';
import type {Game} from '../games/game.js';
import type {Choices, Option} from '../games/options.js';
import type {MatchSnapshot} from '../match/controller.js';
import type {HistoryItem} from '../records/history.js';
import type {Stats} from '../records/stats.js';
import type {Action} from './action.js';
import type {Ending} from './ending.js';

/** What every screen has. */
type Common = {
	readonly title: string;
	readonly actions: readonly Action[];
	/** Takes typed text that is no action's word, such as a move. Throws a `Refusal`. */
	readonly take?: (text: string) => void;
	/** Takes a friend's game code or invitation, with whatever was pasted around it. Throws a `Refusal`. */
	readonly paste?: (text: string) => void;
	/** The paragraphs of its help. */
	readonly help?: readonly string[];
	/** More is on its way, so a front end that prints must not ask for a line yet. */
	readonly busy?: boolean;
	/** It is busy until a friend does something, which may be never; and this is where they are. */
	readonly awaits?: LinkState['friend'];
	/** There is only reading to do here, so a front end that keeps what it has printed moves on. */
	readonly passing?: boolean;
	/** A complaint is dropped once this is another, as when the position has changed. */
	readonly subject?: unknown;
};

/** Something to choose from a list. */
export type Item = {
	/** Its word in plain mode too. */
	readonly id: string;
	readonly name: string;
	/** Set if it stands for a game, which plain mode lists by number. */
	readonly game?: Game;
	/** What it is, for those who have room. */
	readonly blurb?: string;
	/** How the player stands with it. */
	readonly status?: string;
	/** More about it, while it is highlighted. */
	readonly note?: string;
	/** Lines that go with it, for the player to copy. */
	readonly card?: readonly string[];
	/** Where it stands for one of several, of which `turn` shows another. */
	readonly among?: {readonly at: number; readonly count: number; readonly turn: (step: number) => void};
	readonly open: () => void;
};

type Listing = Common & {
	readonly items: readonly Item[];
	readonly highlighted: Item;
	readonly highlight: (id: string) => void;
};

/** The first screen. `newcomer` says that the guided game is being offered. */
export type MenuScreen = Listing & {readonly kind: 'menu'; readonly newcomer: boolean};

/** A short list of things to do. */
export type ListScreen = Listing & {readonly kind: 'list'; readonly heading: string; readonly blurb: string};

/** A game's settings. */
export type SetupScreen = Common & {
	readonly kind: 'setup';
	readonly game: Game;
	readonly blurb: string;
	readonly options: readonly Option[];
	/** Whether a seed would have a bearing. */
	readonly takesSeed: boolean;
	/** With the `seed`, if one has been typed. */
	readonly choices: Choices;
	/** What the command line left open, if the game was named there. */
	readonly questions: readonly Option[];
	/** Whether the command line gave the seed. */
	readonly seedGiven: boolean;
	/** What is at stake in a game with these choices. */
	readonly stakes: string;
	readonly change: (choices: Choices) => void;
};

/** How a game or an exercise has turned out. */
export type Outcome = {
	readonly tone: 'won' | 'wrong' | 'plain';
	/** Without one, the match's own result is the headline. */
	readonly headline?: Message;
	readonly detail?: Message;
	/** The question of yes or no that follows, if any. */
	readonly question?: string;
};

/** A match being played, whether a game or an exercise. */
export type TableScreen = Common & {
	readonly kind: 'table';
	readonly caption: string;
	/** What the player should know at the start, having not chosen it. */
	readonly announcement: string | undefined;
	readonly play: MatchSnapshot;
	/** A word on the position, whose move is pointed out. */
	readonly note?: Hint;
	/** In a game with a friend: how things stand between the two, and any line that the friend is to be sent. */
	readonly news?: {readonly text: Message; readonly line?: string};
	/** A paste opened it, and people follow a paste with Enter. */
	readonly pasted?: boolean;
	/** A move is being judged, and no other can be made meanwhile. */
	readonly judging?: boolean;
	readonly outcome?: Outcome;
	/** What has been found out about a dealt game that is over. */
	readonly ending?: Ending;
	/** A person has just won. */
	readonly celebrating: boolean;
};

/** A few words, with a line for the player to copy or a question for them to answer. */
export type CardScreen = Common & {
	readonly kind: 'card';
	readonly heading: string;
	readonly paragraphs: readonly Message[];
	/** A command for a friend. */
	readonly line?: string;
	/** What the text that `take` takes is called. */
	readonly field?: string;
};

/** The analysis board. */
export type AnalysisScreen = Common & {
	readonly kind: 'analysis';
	readonly review: Review;
	/** The position on show. */
	readonly view: unknown;
	/** Counts the commands that have led somewhere, even if that was the same place. */
	readonly visit: number;
	/** Whether the last of them stepped into a whole line of moves. */
	readonly following: boolean;
	/** The coach's answer to a check. */
	readonly remark?: Message;
};

/** A whole game's review at once, for a front end that prints. */
export type ReportScreen = Common & {readonly kind: 'report'; readonly review: Review};

/** The saved games that match a search. There are no `items` until they have been read. */
export type HistoryScreen = Common & {
	readonly kind: 'history';
	readonly items: readonly HistoryItem[] | undefined;
	readonly search: string;
	/** The index of the item under the cursor. */
	readonly at: number;
	readonly moveTo: (index: number) => void;
};

/** The player's figures: a page for each game, with its `stats` once they have been counted. */
export type StatsScreen = Common & {
	readonly kind: 'stats';
	readonly pages: ReadonlyArray<{readonly game: Game; readonly stats: Stats | undefined}>;
	readonly page: number;
	readonly turnTo: (page: number) => void;
};

/** What a flow shows. The full screen draws it, and plain mode prints it. */
export type Screen =
	| MenuScreen
	| ListScreen
	| SetupScreen
	| CardScreen
	| TableScreen
	| AnalysisScreen
	| ReportScreen
	| HistoryScreen
	| StatsScreen;
