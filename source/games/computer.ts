import type {Engine, Evaluation, Search} from '../search/engine.js';
import type {Deal} from './game.js';
import type {Random} from '../common/random.js';

/** A computer's move. `proven` says that it has shown that no move is better. */
export type Reply = {readonly move: string; readonly proven: boolean};

/** A position with a right answer. `solution` is a best line from it to the end of the game. */
export type Puzzle<View = unknown> = {
	readonly view: View;
	readonly level: number;
	readonly solution: readonly string[];
};

/** All of a game that searches. It is loaded only on a thread that does so. */
export type Computer<Setup = unknown, View = unknown, Found extends Evaluation = Evaluation> = {
	readonly engine: Engine<View, Found>;
	/** A level's move. Only the expert's may depend on anything but the view and the random numbers. */
	choose(view: View, level: string, random: Random, search: Search<Found>): Reply;
	/** The setup of a fair deal, or of a race. But for the expert's run, it depends on the deal and the random numbers alone. */
	balance?(deal: Deal<Setup>, random: Random, search: Search<Found>): Setup;
	/** A puzzle of a level from 1 to 5, or of the nearest that the game has. Only that and the random numbers decide it. */
	puzzle(level: number, random: Random, search: Search<Found>): Puzzle<View>;
	/** A puzzle that one of the coach's habits solves, in a game that has them. */
	drill?(habit: string, random: Random): Puzzle<View>;
};

/** The engine's best move. A cancelled search has none, and its reply is dropped. */
export function bestReply([best]: readonly Evaluation[]): Reply {
	return {move: String(best?.move), proven: best?.exact === true};
}
