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
	type Opponent,
} from './players.js';
import {isRated} from '../records/rating.js';
import {resultOf, type Result} from './result.js';
import {retry} from './sequel.js';
import {nodesAlong, pathOf, treeOf, withMove, type Node} from './tree.js';

type Standing = {
	readonly match: Match;
	/** Undefined until the game is over. */
	readonly result: Result | undefined;
	/** Both undefined once it is. */
	readonly turn: Seat | undefined;
	readonly mover: 'person' | 'computer' | undefined;
	/** Whether the computer proved its last move best. */
	readonly proven: boolean;
	/** `step` counts from 0 through a hint's nudge, its move and its line. */
	readonly advice: (Hint & {readonly step?: number}) | 'coming' | undefined;
};

/** A match as a front end sees it. */
export type MatchSnapshot = Place & Standing;

/** What a controller works with. */
export type Surroundings = {
	readonly engine: EngineClient;
	/** Called with the match whenever it changes, before the change is shown; but not if it has an origin. */
	readonly save?: (match: DealtMatch, result: Result | undefined) => void;
	/** Whether the match is being kept, so that it can count toward a rating. */
	readonly counts?: boolean;
	/** Plays the seat of a bot. */
	readonly bot?: Opponent;
	/** Has each of a person's moves evaluated before it is answered. */
	readonly judged?: boolean;
	/** The computer's move waits for this too, so that the eye can follow it. */
	readonly pause?: () => Promise<void>;
};

function standingOf(match: Match, {view}: Node): Omit<Standing, 'proven'> {
	const result = resultOf(match, view);
	const turn = result ? undefined : match.game.turn(view);
	const mover = turn === undefined ? turn : isPerson(match, turn) ? 'person' : 'computer';
	return {match, result, turn, mover, advice: undefined};
}

/** Runs one match for either front end. A command that can't be carried out throws a `Refusal`. */
export class Controller extends Explorer<Standing> {
	readonly #surroundings: Surroundings;
	readonly #opponent: Opponent | undefined;
	/** The help that has been asked for in this position, and held back once. */
	#warnedOf: string | undefined;
	/** The step of the hint that is on its way. Asking again before it arrives asks for the next. */
	#comingStep: number | undefined;
	/** Aborted whenever the position changes, which drops every reply still on its way. */
	#revision = new AbortController();

	constructor(match: Match, surroundings: Surroundings) {
		const place = placeAt(treeOf(match), match.moves);
		super(match.game, surroundings.engine, {...place, ...standingOf(match, place.node), proven: false});
		this.#surroundings = surroundings;
		const opponent = opponentOf(match);
		const seed = match.kind === 'dealt' ? match.seed : '';
		this.#opponent =
			opponent.kind === 'level'
				? levelOpponent(this.engine, {game: match.game, seed, level: opponent.level, ms: thinkMs(match)})
				: surroundings.bot;
	}

	/** Lets the computer move if it is its turn, and otherwise think ahead. */
	start(): void {
		void this.#think(this.#interrupt());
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
		const index = node.steps.findLastIndex(({seat}) => isPerson(match, seat));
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

	/** Asks the coach for the next step of a hint, and at least for this one. The reply arrives as `advice`. */
	hint(least: 0 | 1): void {
		const {view} = this.#personToDecide();
		const {match, advice, node} = this.snapshot();
		this.#warn('A hint');
		const words = (best: Evaluation, wanted: number): Standing['advice'] => {
			const {nudge, text, line, move} = this.game.coach.hint(view, best);
			const step = wanted === 0 && nudge !== undefined ? 0 : wanted >= 2 && line !== undefined ? 2 : 1;
			return {step, text: [nudge, text, line][step]!, move: step > 0 ? move : undefined};
		};

		const given = typeof advice === 'object' ? advice.step : undefined;
		const coming = advice === 'coming' ? this.#comingStep : undefined;
		if (given !== undefined) return this.update({advice: words(node.evaluations[0]!, (given % 2) + 1)});
		this.#comingStep = coming === undefined ? least : coming + 1;
		if (coming === undefined)
			void this.#consult({ms: thinkMs(match)}, best => words(best, this.#comingStep!));
	}

	/** Asks the coach about a move that is being typed. The reply arrives as `advice`. */
	check(draft: string): void {
		const {coach} = this.game;
		if (!coach.check) throw new Refusal('Nothing is hidden in this game; ask for a hint instead.');
		const {view} = this.#personToDecide();
		this.#comingStep = undefined;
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
		if (
			match.kind === 'position' ||
			!this.#surroundings.counts ||
			!isRated(match, match.deal.choices) ||
			this.#warnedOf === help
		)
			return;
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
		this.#save(standing.match, standing.result);
		this.update({...place, ...standing, ...change});
		this.start();
	}

	#save(match: Match, result: Result | undefined): void {
		if (match.kind === 'dealt') this.#surroundings.save!(match, result);
	}

	async #think(signal: AbortSignal): Promise<void> {
		const {match, mover, root, node} = this.snapshot();
		const {view, steps} = node;
		const last = steps.at(-1);
		if (this.#surroundings.judged && last && isPerson(match, last.seat)) {
			const path = match.moves.slice(0, -1);
			const known = nodesAlong(root, path)
				.at(-1)!
				.evaluations.some(({move}) => move === last.move);
			if (!known && !(await this.evaluate(path, [last.move], {ms: thinkMs(match), signal}))) return;
		}

		if (mover === 'person') await this.#opponent?.ponder?.(view, steps.length, signal);
		if (mover === 'computer') await this.#computerMove(signal);
	}

	async #computerMove(signal: AbortSignal): Promise<void> {
		const {match, root, node, turn} = this.snapshot();
		const asked = replyOrForfeit(this.#opponent!, node.view, node.steps.length, signal);
		const [reply] = await Promise.all([asked, this.#surroundings.pause?.()]);
		if (signal.aborted) return;
		if (reply instanceof Forfeit)
			this.#moveTo(
				{root, node},
				{match: {...match, resigned: turn, assisted: true}, advice: {text: reply.message}},
			);
		else this.#play(reply!.move, {proven: reply!.proven});
	}

	async #consult(limits: SearchLimits, words: (best: Evaluation) => Standing['advice']): Promise<void> {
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
