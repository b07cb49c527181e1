import type {Puzzle, Reply} from '../games/computer.js';
import type {Deal, Game} from '../games/game.js';
import type {SearchLimits} from '../search/deadline.js';
import type {Evaluation} from '../search/engine.js';

/** Work for a game's computer. Plain data, so that it can cross to another thread. */
export type Job =
	| {readonly kind: 'analyse'; readonly view: unknown; readonly moves: readonly string[]}
	| {readonly kind: 'balance'; readonly deal: Deal; readonly seed: string}
	| {readonly kind: 'puzzle'; readonly level: number; readonly seed: string}
	| {readonly kind: 'drill'; readonly habit: string; readonly seed: string}
	| {
			readonly kind: 'choose';
			readonly view: unknown;
			readonly level: string;
			readonly seed: string;
			readonly ply: number;
	  };

type Outputs = {
	analyse: readonly Evaluation[];
	balance: {setup: unknown};
	puzzle: Puzzle;
	drill: Puzzle;
	choose: Reply;
};

/** What a job gives. */
export type Output<Asked extends Job = Job> = Outputs[Asked['kind']];

/** How a job is run. */
export type JobOptions = SearchLimits & {
	readonly signal?: AbortSignal;
	/** Takes an analysis so far, some tens of times a second at most. */
	readonly onUpdate?: (evaluations: readonly Evaluation[]) => void;
	/** The job only uses idle time, so it is skipped where it would block this thread. */
	readonly optional?: boolean;
};

/** Runs jobs one at a time, so that no two mix. A job that is aborted or skipped resolves to undefined. */
export type EngineClient = <Asked extends Job>(
	game: Game,
	job: Asked,
	options: JobOptions,
) => Promise<Output<Asked> | undefined>;
