import type {Link} from '../../../friends/live/link.js';
import type {App} from '../../app.js';
import type {TableScreen} from '../../screen.js';
import type {PlayOptions} from '../play.js';
import {ShareFlow, shareKeys} from './share.js';
import {FriendTableFlow} from './table.js';

/** One live game. The link goes on to the next, and stays up while this one is reviewed. */
export class LiveFlow extends FriendTableFlow {
	override readonly link: Link;
	#wasHere = true;
	/** How many moves had been made when the friend last came back. */
	#returnedAt: number | undefined;

	constructor(app: App, link: Link, options: PlayOptions) {
		super(app, link.snapshot().match!, options);
		this.link = link;
	}

	override start(signal: AbortSignal): void {
		super.start(signal);
		this.link.watch(() => this.#onChange(), signal);
		// Much may have happened while another screen was on top.
		this.#onChange();
	}

	screen(): TableScreen {
		const {app, play} = this;
		const {friend, line, sending, wantsRematch} = this.link.snapshot();
		const invite = {
			...shareKeys,
			label: 'invitation',
			help: 'show the invitation',
			run: () => app.open(new ShareFlow(app, line!)),
		};
		const table = this.table(line !== undefined && friend !== 'here' && !play.result ? [invite] : []);
		const text = this.#news();
		const news = text === undefined ? undefined : {text};
		const isWaiting = play.result
			? wantsRematch && friend !== 'left'
			: play.mover === 'friend' || sending !== undefined;
		return isWaiting ? {...table, news, busy: true, awaits: friend} : {...table, news};
	}

	protected move(text: string): void {
		this.link.move(text);
	}

	protected resign(): void {
		this.link.resign();
	}

	protected again(): void {
		this.link.rematch();
	}

	protected override whyNoRematch(): string | undefined {
		const hasLeft = this.link.snapshot().friend === 'left';
		return hasLeft ? `There is no rematch without ${this.match.friend!.name}.` : undefined;
	}

	#news(): string | undefined {
		const {friend, line, sending, incident, wantsRematch, friendWantsRematch} = this.link.snapshot();
		const {name} = this.match.friend!;
		if (friend === 'here') {
			if (wantsRematch) return `Waiting for ${name} to agree to a rematch…`;
			if (friendWantsRematch) return `${name} wants a rematch.`;
			return this.#returnedAt === this.match.moves.length && !this.play.result
				? `${name} is back.`
				: undefined;
		}

		const absence = incident ?? (friend === 'left' ? `${name} has left.` : `${name} is away.`);
		if (this.play.result) return absence;
		if (line !== undefined) return `${absence} The game is saved, and goes on when they join again.`;
		const kept = sending ? `Your ${sending} goes out` : 'The game is saved, and goes on';
		return `${absence} ${kept} when they are back.`;
	}

	#onChange(): void {
		const {app, link, options} = this;
		const state = link.snapshot();
		const match = state.match!;
		if (state.failure) {
			if (options.direct) app.fail(state.failure);
			else app.closeWith(state.failure);
		} else if (match.id === this.match.id) {
			if (match !== this.match) this.show(match);
			const isHere = state.friend === 'here';
			if (isHere && !this.#wasHere) this.#returnedAt = match.moves.length;
			this.#wasHere = isHere;
			app.refresh();
		} else {
			app.replace(new LiveFlow(app, link, {direct: options.direct}));
		}
	}
}
