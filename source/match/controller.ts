import type {Hint} from '../games/mind.js';
import {Refusal} from '../games/refusal.js';
import type {Level, Player, Seat} from '../games/seats.js';
import {advance, replay, seatsOf, thinkMs, type Match, type Replay} from './match.js';
import {Observable} from './observable.js';
import type {Question, Thinker} from './thinker.js';

/** A match as a front end sees it. */
export type Table = Omit<Replay, 'state'> & {
	readonly match: Match;
	/** Both undefined once the game is over. */
	readonly turn: Seat | undefined;
	readonly mover: Player | undefined;
	/** The moves that were undone, next first. */
	readonly undone: readonly string[];
	/** Whether the computer proved its last move best. */
	readonly proven: boolean;
	readonly advice: Hint | 'coming' | undefined;
};

/** What a controller works with. */
export type Surroundings = {
	readonly thinker: Thinker;
	/** Called with the match whenever it changes, before the change is shown. */
	readonly save: (match: Match, view: unknown) => void;
	/** The computer's move waits for this too, so that the eye can follow it. */
	readonly pause?: () => Promise<void>;
};

function tableOf(match: Match, {view, steps}: Replay): Omit<Table, 'undone' | 'proven'> {
	const turn = match.game.turn(view);
	return {
		match,
		view,
		steps,
		turn,
		mover: turn === undefined ? turn : seatsOf(match)[turn],
		advice: undefined,
	};
}

/** Runs one match for either front end. A command that can't be carried out throws a `Refusal`. */
export class Controller extends Observable<Table> {
	readonly #surroundings: Surroundings;
	#played: Replay;
	/** Aborted whenever the position changes, which drops every reply still on its way. */
	#revision = new AbortController();

	constructor(match: Match, surroundings: Surroundings) {
		const played = replay(match);
		super({...tableOf(match, played), undone: [], proven: false});
		this.#played = played;
		this.#surroundings = surroundings;
	}

	/** Lets the computer move, if it is its turn. */
	start(): void {
		this.stop();
		const {mover} = this.snapshot();
		if (mover !== undefined && mover !== 'human') void this.#computerMove(mover, this.#revision.signal);
	}

	/** Cancels any thinking. */
	stop(): void {
		this.#revision.abort();
		this.#revision = new AbortController();
	}

	/** Plays a person's move, as typed. */
	play(text: string): void {
		const {match} = this.#personToMove();
		this.#moveTo(advance(match.game, this.#played, text), {undone: []});
	}

	/** Goes back to the last decision that a person made. */
	undo(): void {
		const {match, steps, undone} = this.snapshot();
		const index = steps.findLastIndex(({seat}) => seatsOf(match)[seat] === 'human');
		if (index < 0) throw new Refusal('There is nothing to undo.');
		const played = replay({...match, moves: match.moves.slice(0, index)});
		this.#moveTo(played, {undone: [...match.moves.slice(index), ...undone], proven: false}, true);
	}

	/** Plays undone moves again, up to a person's next decision. */
	redo(): void {
		const {match} = this.snapshot();
		const undone = [...this.snapshot().undone];
		if (undone.length === 0) throw new Refusal('There is nothing to redo.');
		let played = this.#played;
		do {
			played = advance(match.game, played, undone.shift()!);
		} while (undone.length > 0 && tableOf(match, played).mover !== 'human');

		this.#moveTo(played, {undone});
	}

	/** Asks the coach for the best move. The reply arrives as `advice`. */
	hint(): void {
		void this.#consult({kind: 'hint', view: this.#personToMove().view});
	}

	/** Asks the coach about a move that is being typed. The reply arrives as `advice`. */
	check(draft: string): void {
		const {match, view} = this.#personToMove();
		if (!match.game.secretive) throw new Refusal('Nothing is hidden in this game; ask for a hint instead.');
		void this.#consult({kind: 'check', view, draft});
	}

	#personToMove(): Table {
		const table = this.snapshot();
		if (table.mover === 'human') return table;
		throw new Refusal(table.mover === undefined ? 'The game is over.' : "It is the computer's turn.");
	}

	#moveTo(played: Replay, change: Partial<Table>, assisted = this.snapshot().match.assisted): void {
		const match = {...this.snapshot().match, moves: played.steps.map(({move}) => move), assisted};
		this.#played = played;
		this.#surroundings.save(match, played.view);
		this.update({...tableOf(match, played), ...change});
		this.start();
	}

	async #computerMove(level: Level, signal: AbortSignal): Promise<void> {
		const {thinker, pause} = this.#surroundings;
		const {match, view} = this.snapshot();
		const question = {kind: 'choose', view, level, seed: match.seed, ply: match.moves.length} as const;
		const [choice] = await Promise.all([thinker(match.game, question, thinkMs(match), signal), pause?.()]);
		if (signal.aborted) return;
		this.#moveTo(advance(match.game, this.#played, choice.move), {undone: [], proven: choice.proven});
	}

	async #consult(question: Extract<Question, {kind: 'hint' | 'check'}>): Promise<void> {
		this.stop();
		const {signal} = this.#revision;
		const match = {...this.snapshot().match, assisted: true};
		this.#surroundings.save(match, question.view);
		this.update({match, advice: 'coming'});
		const advice = await this.#surroundings.thinker(match.game, question, thinkMs(match), signal);
		if (!signal.aborted) this.update({advice});
	}
}
