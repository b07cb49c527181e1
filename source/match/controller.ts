import type {Hint} from '../games/coach.js';
import {Refusal} from '../games/refusal.js';
import type {Seat} from '../games/seats.js';
import type {SearchLimits} from '../search/deadline.js';
import type {Evaluation} from '../search/engine.js';
import type {EngineClient} from './engine-client.js';
import {Explorer, placeAt, type Place} from './explorer.js';
import {thinkMs, type Match} from './match.js';
import {levelOpponent, ownSeat, seatsOf, type Opponent} from './players.js';
import {isRated} from './rating.js';
import {resultOf, type Result} from './result.js';
import {retry} from './sequel.js';
import {pathOf, treeOf, withMove, type Node} from './tree.js';

type Standing = {
	readonly match: Match;
	/** Undefined until the game is over. */
	readonly result: Result | undefined;
	/** Both undefined once it is. */
	readonly turn: Seat | undefined;
	readonly mover: 'person' | 'computer' | undefined;
	/** Whether the computer proved its last move best. */
	readonly proven: boolean;
	readonly advice: Hint | 'coming' | undefined;
};

/** A match as a front end sees it. */
export type MatchSnapshot = Place & Standing;

/** What a controller works with. */
export type Surroundings = {
	readonly engine: EngineClient;
	/** Called with the match whenever it changes, before the change is shown. */
	readonly save: (match: Match, result: Result | undefined) => void;
	/** Whether the match is being kept, so that it can count toward a rating. */
	readonly counts?: boolean;
	/** The computer's move waits for this too, so that the eye can follow it. */
	readonly pause?: () => Promise<void>;
};

function standingOf(match: Match, {view}: Node): Omit<Standing, 'proven'> {
	const result = resultOf(match, view);
	const turn = result ? undefined : match.game.turn(view);
	const mover = turn === undefined ? turn : seatsOf(match)[turn] === 'human' ? 'person' : 'computer';
	return {match, result, turn, mover, advice: undefined};
}

/** Runs one match for either front end. A command that can't be carried out throws a `Refusal`. */
export class Controller extends Explorer<Standing> {
	readonly #surroundings: Surroundings;
	readonly #opponent: Opponent | undefined;
	/** The help that has been asked for in this position, and held back once. */
	#warnedOf: string | undefined;
	/** Aborted whenever the position changes, which drops every reply still on its way. */
	#revision = new AbortController();

	constructor(match: Match, surroundings: Surroundings) {
		const place = placeAt(treeOf(match), match.moves);
		super(match.game, surroundings.engine, {...place, ...standingOf(match, place.node), proven: false});
		this.#surroundings = surroundings;
		const level = seatsOf(match).find(seat => seat !== 'human');
		this.#opponent =
			level === undefined ? level : levelOpponent(this.engine, {...match, level, ms: thinkMs(match)});
	}

	/** Lets the computer move if it is its turn, and otherwise think ahead. */
	start(): void {
		const signal = this.#interrupt();
		const {mover, node} = this.snapshot();
		if (mover === 'computer') void this.#computerMove(signal);
		else if (mover === 'person') void this.#opponent?.ponder?.(node.view, node.steps.length, signal);
	}

	/** Cancels any thinking. */
	stop(): void {
		this.#interrupt();
	}

	/** Plays a person's move, as typed. */
	play(text: string): void {
		this.#personToMove();
		this.#play(text, {});
	}

	/** Goes back to the last decision that a person made. After the end, the result stands and play is practice. */
	undo(): void {
		const {match, root, node, result} = this.snapshot();
		const index = node.steps.findLastIndex(({seat}) => seatsOf(match)[seat] === 'human');
		if (index < 0) throw new Refusal('There is nothing to undo.');
		if (!result) this.#warn('An undo');
		const place = placeAt(root, match.moves.slice(0, index));
		this.#moveTo(place, {match: result ? retry(match, []) : {...match, assisted: true}, proven: false});
	}

	/** Plays undone moves again, up to a person's next decision. */
	redo(): void {
		const {match, root, result} = this.snapshot();
		let [node] = this.snapshot().node.children;
		if (!node || result) throw new Refusal('There is nothing to redo.');
		while (node.children[0] && standingOf(match, node).mover === 'computer') node = node.children[0];
		this.#moveTo({root, node}, {});
	}

	/** Asks the coach for the best move. The reply arrives as `advice`. */
	hint(): void {
		const {view} = this.#personToDecide();
		this.#warn('A hint');
		void this.#consult({ms: thinkMs(this.snapshot().match)}, best => this.game.coach.hint(view, best));
	}

	/** Asks the coach about a move that is being typed. The reply arrives as `advice`. */
	check(draft: string): void {
		const {coach} = this.game;
		if (!coach.check) throw new Refusal('Nothing is hidden in this game; ask for a hint instead.');
		const {view} = this.#personToDecide();
		void this.#consult({nodes: 1}, any => coach.check!(view, draft, any));
	}

	/** Gives up for the only person, or for the one who is to move. */
	resign(): void {
		const {match, root, node, turn, mover} = this.snapshot();
		if (turn === undefined) throw new Refusal('The game is over.');
		this.#moveTo({root, node}, {match: {...match, resigned: mover === 'person' ? turn : ownSeat(match)}});
	}

	/** Holds back the first help of a rated game until it is asked for twice. */
	#warn(help: string): void {
		const {match} = this.snapshot();
		if (!this.#surroundings.counts || !isRated(match, match.deal.choices) || this.#warnedOf === help) return;
		this.#warnedOf = help;
		throw new Refusal(`${help} makes this game unrated. Ask again to go ahead.`);
	}

	#interrupt(): AbortSignal {
		this.#revision.abort();
		this.#revision = new AbortController();
		return this.#revision.signal;
	}

	#personToMove(): Node {
		const {mover, node} = this.snapshot();
		if (mover === 'person') return node;
		throw new Refusal(mover === undefined ? 'The game is over.' : "It is the computer's turn.");
	}

	#personToDecide(): Node {
		const node = this.#personToMove();
		const reason = this.game.coach.noDecision?.(node.view);
		if (reason !== undefined) throw new Refusal(reason);
		return node;
	}

	#play(text: string, change: Partial<Standing>): void {
		const {root, node} = this.snapshot();
		this.#moveTo(placeAt(...withMove(this.game, root, node, text)), change);
	}

	#moveTo(place: Place, {match = this.snapshot().match, ...change}: Partial<Standing>): void {
		const standing = standingOf({...match, moves: pathOf(place.node)}, place.node);
		if (this.snapshot().mover === 'person') this.#warnedOf = undefined;
		this.#surroundings.save(standing.match, standing.result);
		this.update({...place, ...standing, ...change});
		this.start();
	}

	async #computerMove(signal: AbortSignal): Promise<void> {
		const {view, steps} = this.snapshot().node;
		const [reply] = await Promise.all([
			this.#opponent!.move(view, steps.length, signal),
			this.#surroundings.pause?.(),
		]);
		if (!signal.aborted) this.#play(reply!.move, {proven: reply!.proven});
	}

	async #consult(limits: SearchLimits, words: (best: Evaluation) => Hint): Promise<void> {
		const signal = this.#interrupt();
		const match = {...this.snapshot().match, assisted: true};
		this.#surroundings.save(match, undefined);
		this.update({match, advice: 'coming'});
		const best = await this.evaluate(match.moves, [], {...limits, signal});
		if (signal.aborted) return;
		this.update({advice: words(best!)});
		this.start();
	}
}
