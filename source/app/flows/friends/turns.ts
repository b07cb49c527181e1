import {shareLine} from '../../../friends/code/sharing.js';
import {unnamed} from '../../../friends/name.js';
import {rematchByTurns} from '../../../friends/new-game.js';
import {afterMove, type DealtMatch} from '../../../match/match.js';
import {ownSeat} from '../../../match/players.js';
import {resultIn} from '../../../match/result.js';
import type {App} from '../../app.js';
import type {TableScreen} from '../../screen.js';
import type {PlayOptions} from '../play.js';
import {nameIn} from './name.js';
import {openPasted} from './open.js';
import {handOver, shareAction} from './share.js';
import {FriendTableFlow} from './table.js';

/** How a game by turns came to be on show. */
export type TurnsOptions = PlayOptions & {
	/** A word on the code that was opened. */
	readonly remark?: string;
};

/** A game by turns: each move gives a game code, and the friend's reply comes as another. */
export class TurnsFlow extends FriendTableFlow {
	/** The line that the friend is waiting for. */
	#line: string | undefined;
	#remark: string | undefined;

	constructor(app: App, match: DealtMatch, options: TurnsOptions = {}) {
		super(app, match, options);
		this.#remark = options.remark;
	}

	override start(signal: AbortSignal): void {
		if (this.#line === undefined && this.play.mover === 'friend') this.#send();
		super.start(signal);
	}

	screen(): TableScreen {
		const {app, options} = this;
		const isPlayersTurn = this.play.mover === 'person';
		const share = shareAction(app, () => this.match);
		const table = this.table([{...share, bar: isPlayersTurn ? 'hidden' : 'main'}]);
		if (isPlayersTurn) return {...table, news: this.#news()};
		const isWaiting = !this.play.result;
		return {
			...table,
			news: this.#news(),
			// Plain mode takes the reply here. Launched for one move, it has done its job.
			passing: options.direct && isWaiting,
			paste: text => openPasted(app, text, options),
		};
	}

	protected move(text: string): void {
		this.#keep(afterMove(this.match, text));
	}

	protected resign(): void {
		this.#keep({...this.match, resigned: ownSeat(this.match)});
	}

	protected again(): void {
		const {app} = this;
		app.whenReady(
			async () => rematchByTurns(this.match, this.session.deal, this.session.store),
			next => app.replace(turnsFlow(app, next, {direct: this.options.direct})),
		);
	}

	#news(): TableScreen['news'] {
		const line = this.#line;
		const remark = this.#remark;
		if (line === undefined) return remark === undefined ? undefined : {text: remark};
		const text = this.#request();
		return {text: remark === undefined ? text : `${remark} ${text}`, line};
	}

	/** Asks the player to send the line. */
	#request(): string {
		const {name} = this.match.friend!;
		const friend = name === unnamed ? 'your friend' : name;
		if (!this.session.fullScreen) return `Send ${friend} this line:`;
		// On the full screen, a result leaves no room for the line.
		return this.play.result ? `Press z to send ${friend} the result.` : `Send ${friend} the line below.`;
	}

	#keep(match: DealtMatch): void {
		this.session.store.save(match, resultIn(match));
		this.#remark = undefined;
		this.show(match);
		// In a race, someone who has finished leaves all of the remaining guesses to the other.
		if (this.play.mover !== 'person') this.#send();
		this.app.refresh();
	}

	#send(): void {
		this.#line = shareLine(this.match, nameIn(this.session));
		handOver(this.app, this.#line);
	}
}

/** Saves a game by turns that is new or has moved on, and gives its flow. */
export function turnsFlow(app: App, match: DealtMatch, options?: TurnsOptions): TurnsFlow {
	app.session.store.save(match, resultIn(match));
	return new TurnsFlow(app, match, options);
}
