import {refuse, Refusal} from '../../../common/refusal.js';
import {parseInvitation} from '../../../friends/live/invitation.js';
import type {Link} from '../../../friends/live/link.js';
import {isFromFriend, isInvitation} from '../../../friends/pasted.js';
import type {Game} from '../../../games/game.js';
import type {Choices} from '../../../games/options.js';
import {ratedCaption, type DealtMatch} from '../../../match/match.js';
import type {Hosted, Joined} from '../../../storage/links.js';
import {backAction} from '../../action.js';
import type {App} from '../../app.js';
import {Flow} from '../../flow.js';
import type {CardScreen, Item} from '../../screen.js';
import {ChooserFlow, type Headings} from '../list.js';
import type {PlayOptions} from '../play.js';
import {guestLink, hostAgain, hostAnew, type Interrupted} from './links.js';
import {LiveFlow} from './live.js';
import {nameIn, withName} from './name.js';
import {copyAdvice} from './share.js';

type LobbyOptions = PlayOptions & {
	/** What a host is waiting for. */
	readonly waiting?: string;
	/** What else the player could do, which goes with a failure too. */
	readonly otherwise?: string;
};

/** Waits until the two sides have met. A host shows the invitation meanwhile. */
class LobbyFlow extends Flow {
	override readonly link: Link;
	readonly #options: LobbyOptions;
	#copied: string | undefined;

	constructor(app: App, link: Link, options: LobbyOptions) {
		super(app);
		this.link = link;
		this.#options = options;
	}

	start(signal: AbortSignal): void {
		this.link.watch(() => this.#onChange(), signal);
		void this.link.start(nameIn(this.session));
	}

	screen(): CardScreen {
		const {line, incident} = this.link.snapshot();
		const {waiting, otherwise, direct} = this.#options;
		const failure = this.#failure();
		const actions = [backAction({label: failure ? 'back' : 'cancel', run: this.app.close})];
		const card = {kind: 'card', title: 'Friend', actions} as const;
		// A launch from the command line ends instead, and says why as it does.
		if (failure && !direct)
			return {...card, heading: 'No connection', paragraphs: [failure.words], passing: true};
		if (line === undefined) {
			const heading = waiting === undefined ? 'Connecting…' : 'Getting ready…';
			return {...card, heading, paragraphs: [], busy: true};
		}

		const notes = [this.session.fullScreen && copyAdvice, waiting, otherwise, incident];
		const paragraphs = notes.filter(note => note !== undefined);
		return {...card, heading: 'Send your friend this line', line, paragraphs, busy: true, awaits: 'awaited'};
	}

	#failure(): Refusal | undefined {
		const {failure} = this.link.snapshot();
		const {otherwise} = this.#options;
		return failure && otherwise !== undefined ? new Refusal(`${failure.message} ${otherwise}`) : failure;
	}

	#onChange(): void {
		const {app, link} = this;
		const {direct, pasted} = this.#options;
		const state = link.snapshot();
		if (state.line !== this.#copied) this.session.copy(state.line!);
		this.#copied = state.line;
		if (state.failure && direct) app.fail(this.#failure()!);
		else if (state.friend === 'here') app.replace(new LiveFlow(app, link, {direct, pasted}));
		else app.refresh();
	}
}

/** The flow that hosts a new game. Rejects with a `Refusal`. */
export async function hostFlow(app: App, game: Game, choices: Choices, options?: PlayOptions): Promise<Flow> {
	const link = await hostAnew(app.session, game, choices);
	const waiting = `Waiting for them to join ${game.title}. They need your network, a VPN or a tunnel.`;
	return withName(app, () => new LobbyFlow(app, link, {...options, waiting}));
}

/** The flow that hosts a game again, under the invitation that its guest has. */
export function hostAgainFlow(app: App, game: Interrupted, options?: PlayOptions): Flow {
	const {name} = game.match.friend!;
	const waiting = `Waiting for ${name}, to carry on your game of ${game.match.game.title}.`;
	const otherwise = 'For a new game, use maxit host with --new.';
	return new LobbyFlow(app, hostAgain(app.session, game), {...options, waiting, otherwise});
}

/** The flow that joins the game of the invitation in a text. Throws a `Refusal`. */
export function joinFlow(app: App, text: string, options: PlayOptions): Flow {
	if (!isInvitation(text) && isFromFriend(text)) refuse('That is a game code; use it with: maxit open');
	const link = guestLink(app.session, parseInvitation(text));
	return withName(app, () => new LobbyFlow(app, link, options));
}

/** An unfinished live game. No socket is opened until the player chooses to host or join it again. */
export class InterruptedFlow extends ChooserFlow {
	readonly #match: DealtMatch;
	readonly #kept: Hosted | Joined;
	readonly #options: PlayOptions;

	/** Throws a `Refusal` if the match's invitation is not kept. */
	constructor(app: App, match: DealtMatch, options: PlayOptions) {
		super(app);
		const kept = this.session.store.links.all().find(({id}) => id === match.id);
		if (!kept)
			refuse("That live game can't go on from here, since its invitation is not in this data folder.");
		this.#match = match;
		this.#kept = kept;
		this.#options = options;
	}

	protected headings(): Headings {
		const match = this.#match;
		const blurb = `This live game goes on when you and ${match.friend!.name} are both there.`;
		return {title: 'Friend', heading: `${match.game.title} · ${ratedCaption(match)}`, blurb};
	}

	protected items(): Item[] {
		const {app, session} = this;
		const kept = this.#kept;
		if (kept.role === 'host') {
			const game = {match: this.#match, hosted: kept};
			const open = (): void => app.replace(hostAgainFlow(app, game, this.#options));
			return [{id: 'host', name: 'Host again', blurb: 'The invitation stays the same.', open}];
		}

		const join = (): void => app.replace(new LobbyFlow(app, guestLink(session, kept), this.#options));
		return [{id: 'join', name: 'Join again', blurb: 'Your friend has to be hosting it.', open: join}];
	}
}
