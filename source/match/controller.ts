import type {Hint} from '../games/coach.js';
import {Refusal} from '../common/refusal.js';
import type {Seat} from '../games/seats.js';
import type {SearchLimits} from '../search/deadline.js';
import type {Evaluation} from '../search/engine.js';
import type {EngineClient} from './engine-client.js';
import {Explorer, placeAt, type Place} from './explorer.js';
import {thinkMs, type DealtMatch, type Match} from './match.js';
import {
	Forfeit,
	levelOpponent,
	ownSeat,
	replyOrForfeit,
	isPerson,
	opponentOf,
	seatsOf,
	type Opponent,
} from './players.js';
import {resultOf, type Result} from './result.js';
import {retry} from './sequel.js';
import {pathOf, treeOf, withMove, type Node} from './tree.js';

/** The steps of a hint, in the order that they are given. */
export type HintStep = 'nudge' | 'move' | 'line';

/** What the coach has to say, and the move that it points out. It has a `step` if it is part of a hint. */
type Advice = Pick<Hint, 'text' | 'move'> & {readonly step?: HintStep};

/** Asking again after the line goes back to the move. */
const nextStep: Readonly<Record<HintStep, HintStep>> = {nudge: 'move', move: 'line', line: 'move'};

/** One step of a hint. The move stands in for a step that the hint lacks. */
function adviceAt({nudge, text, line, move}: Hint, step: HintStep): Advice {
	if (step === 'nudge' && nudge !== undefined) return {step, text: nudge};
	if (step === 'line' && line !== undefined) return {step, text: line, move};
	return {step: 'move', text, move};
}

type MatchState = {
	readonly match: Match;
	/** Undefined until the game is over. */
	readonly result: Result | undefined;
	/** Both undefined once it is. */
	readonly turn: Seat | undefined;
	readonly mover: 'person' | 'friend' | 'computer' | undefined;
	/** Whether the computer proved its last move best. */
	readonly proven: boolean;
	readonly advice: Advice | 'coming' | undefined;
};

/** A match as a front end sees it. */
export type MatchSnapshot = Place & MatchState;

/** What a controller works with. */
export type ControllerOptions = {
	readonly engine: EngineClient;
	/** Called with the match whenever it changes, before the change is shown; but only if it was dealt. */
	readonly save?: (match: DealtMatch, result: Result | undefined) => void;
	/** Plays the seat of a bot. */
	readonly bot?: Opponent;
	/** Has each of a person's moves evaluated before it is answered. */
	readonly judged?: boolean;
	/** The computer's move waits for this too, so that the eye can follow it. */
	readonly pause?: () => Promise<void>;
};

function stateOf(match: Match, {view}: Node): Omit<MatchState, 'proven'> {
	const result = resultOf(match, view);
	if (result) return {match, result, turn: undefined, mover: undefined, advice: undefined};
	const turn = match.game.turn(view)!;
	const {kind} = seatsOf(match)[turn];
	const mover = kind === 'level' || kind === 'bot' ? 'computer' : kind;
	return {match, result, turn, mover, advice: undefined};
}

/** A match as it stands, with no advice and nothing proven. */
export function snapshotOf(match: Match): MatchSnapshot {
	const place = placeAt(treeOf(match), match.moves);
	return {...place, ...stateOf(match, place.node), proven: false};
}

/** Runs one match: its turns, the computer's moves, undo and hints. */
export class Controller extends Explorer<MatchState> {
	readonly #options: ControllerOptions;
	readonly #opponent: Opponent | undefined;
	/** The step of the hint that is on its way. Asking again before it arrives asks for the next. */
	#comingStep: HintStep | undefined;
	/** Aborted whenever the position changes, which drops every reply still on its way. */
	#revision = new AbortController();

	constructor(match: Match, options: ControllerOptions) {
		super(match.game, options.engine, snapshotOf(match));
		this.#options = options;
		const opponent = opponentOf(match);
		const seed = match.kind === 'dealt' ? match.seed : '';
		this.#opponent =
			opponent.kind === 'level'
				? levelOpponent(this.engine, {game: match.game, seed, level: opponent.level, ms: thinkMs(match)})
				: options.bot;
	}

	/** Lets the computer move if it is its turn, and otherwise think ahead. */
	start(): void {
		void this.#think(this.#interrupt());
	}

	/** Cancels any thinking. */
	stop(): void {
		this.#interrupt();
	}

	/** Plays a person's move, as typed. Throws a `Refusal` if it can't be made. */
	play(text: string): void {
		const reason = this.#whyNoMove();
		if (reason !== undefined) throw new Refusal(reason);
		this.#play(text, {});
	}

	/** Whether a person has made a decision that can be taken back. */
	canUndo(): boolean {
		return this.#lastDecision() >= 0;
	}

	/** Goes back to the last decision that a person made. After the end, the result stands and play is practice. */
	undo(): void {
		const {match, root, result} = this.snapshot();
		const place = placeAt(root, match.moves.slice(0, this.#lastDecision()));
		this.#moveTo(place, {match: result ? retry(match, []) : {...match, assisted: true}, proven: false});
	}

	/** Whether there is an undone move to play again. */
	canRedo(): boolean {
		const {node, result} = this.snapshot();
		return node.children.length > 0 && !result;
	}

	/** Plays undone moves again, up to a person's next decision. */
	redo(): void {
		const {match, root} = this.snapshot();
		let node = this.snapshot().node.children[0]!;
		while (node.children[0] && stateOf(match, node).mover === 'computer') node = node.children[0];
		this.#moveTo({root, node}, {});
	}

	/** Why the coach can't be asked just now, if that is so. */
	whyNoAdvice(): string | undefined {
		return this.#whyNoMove() ?? this.game.coach.noDecision?.(this.snapshot().node.view);
	}

	/** Asks the coach for a hint's next step, or for `first` if none has been given. The reply arrives as `advice`. */
	hint(first: HintStep): void {
		const {match, advice, node} = this.snapshot();
		const {coach} = this.game;
		if (typeof advice === 'object' && advice.step) {
			this.update({advice: adviceAt(coach.hint(node.view, node.evaluations[0]!), nextStep[advice.step])});
		} else if (advice === 'coming' && this.#comingStep) {
			this.#comingStep = nextStep[this.#comingStep];
		} else {
			this.#comingStep = first;
			void this.#consult({ms: thinkMs(match)}, best =>
				adviceAt(coach.hint(node.view, best), this.#comingStep!),
			);
		}
	}

	/** Asks the coach about a move that is being typed, in a game that hides something. The reply arrives as `advice`. */
	check(draft: string): void {
		const {view} = this.snapshot().node;
		this.#comingStep = undefined;
		void this.#consult({nodes: 1}, any => this.game.coach.check!(view, draft, any));
	}

	/** Gives up for the only person, or for the one who is to move. */
	resign(): void {
		const {match, root, node, turn, mover} = this.snapshot();
		this.#moveTo({root, node}, {match: {...match, resigned: mover === 'person' ? turn : ownSeat(match)}});
	}

	/** The index of the last move that a person made, or -1. */
	#lastDecision(): number {
		const {match, node} = this.snapshot();
		return node.steps.findLastIndex(({seat}) => isPerson(match, seat));
	}

	#interrupt(): AbortSignal {
		this.#revision.abort();
		this.#revision = new AbortController();
		return this.#revision.signal;
	}

	#whyNoMove(): string | undefined {
		const {mover} = this.snapshot();
		if (mover === 'person') return undefined;
		return mover === undefined ? 'The game is over.' : "It is the computer's turn.";
	}

	#play(text: string, change: Partial<MatchState>): void {
		const {root, node} = this.snapshot();
		this.#moveTo(placeAt(...withMove(this.game, root, node, text)), change);
	}

	#moveTo(place: Place, {match = this.snapshot().match, ...change}: Partial<MatchState>): void {
		const state = stateOf({...match, moves: pathOf(place.node)}, place.node);
		this.#save(state.match, state.result);
		this.update({...place, ...state, ...change});
		this.start();
	}

	#save(match: Match, result: Result | undefined): void {
		if (match.kind === 'dealt') this.#options.save?.(match, result);
	}

	async #think(signal: AbortSignal): Promise<void> {
		const {match, mover, root, node} = this.snapshot();
		const {view, steps} = node;
		const last = steps.at(-1);
		if (this.#options.judged && last && isPerson(match, last.seat)) {
			const path = match.moves.slice(0, -1);
			const {evaluations} = placeAt(root, path).node;
			const known = evaluations.some(({move}) => move === last.move);
			if (!known && !(await this.evaluate(path, [last.move], {ms: thinkMs(match), signal}))) return;
		}

		if (mover === 'person') await this.#opponent?.ponder?.(view, steps.length, signal);
		if (mover === 'computer') await this.#computerMove(signal);
	}

	async #computerMove(signal: AbortSignal): Promise<void> {
		const {match, root, node, turn} = this.snapshot();
		const asked = replyOrForfeit(this.#opponent!, node.view, node.steps.length, signal);
		const [reply] = await Promise.all([asked, this.#options.pause?.()]);
		if (signal.aborted) return;
		if (reply instanceof Forfeit) {
			const forfeited = {...match, resigned: turn, assisted: true};
			this.#moveTo({root, node}, {match: forfeited, advice: {text: reply.message}});
		} else {
			this.#play(reply!.move, {proven: reply!.proven});
		}
	}

	async #consult(limits: SearchLimits, words: (best: Evaluation) => Advice): Promise<void> {
		const signal = this.#interrupt();
		const match = {...this.snapshot().match, assisted: true};
		this.#save(match, undefined);
		this.update({match, advice: 'coming'});
		const best = await this.evaluate(match.moves, [], {...limits, signal});
		if (signal.aborted) return;
		this.update({advice: words(best!)});
		this.start();
	}
}
