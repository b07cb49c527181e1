import type {Message} from '../common/message.js';
import {Publisher} from '../common/observable.js';
import {asRefusal, attempt, refuse, Refusal} from '../common/refusal.js';
import type {Link} from '../friends/live/link.js';
import type {DealtMatch} from '../match/match.js';
import {backAction, noAction, yesAction, type Action, type Invocation} from './action.js';
import type {Ending} from './ending.js';
import type {Flow} from './flow.js';
import {MenuFlow} from './flows/menu.js';
import type {Screen} from './screen.js';
import type {Session} from './session.js';

/** What covers a screen until it is answered or dismissed. */
export type Overlay =
	| {readonly kind: 'question'; readonly text: string}
	| {readonly kind: 'help'; readonly paragraphs: readonly string[]; readonly actions: readonly Action[]};

/** All that a front end shows. */
export type AppSnapshot = {
	/** The flow on top. Front ends only tell it from others. */
	readonly flow: Flow;
	/** Counts the changes of flow. */
	readonly visit: number;
	readonly screen: Screen;
	readonly overlay: Overlay | undefined;
	/** What can be done now: the overlay's actions or else the screen's, and the app's own. */
	readonly actions: readonly Action[];
	/** Why the last input was refused. */
	readonly complaint: {readonly words: Message} | undefined;
	readonly busy: boolean;
	readonly ended: boolean;
};

type Asked = {readonly id: string; readonly invocation: Invocation};

/** The whole program behind either front end: a stack of flows, of which the top one is on show. */
export class App extends Publisher {
	readonly session: Session;
	/** The unfinished match that was last left. The menu offers it even if it could not be saved. */
	left: DealtMatch | undefined;
	/** Lines that a front end which redraws should print as it ends, by what they are about. */
	readonly keepsakes = new Map<string, readonly string[]>();
	/** Why the program could not do what it was launched for. */
	failure: Refusal | undefined;
	readonly #flows: Flow[] = [];
	#link: Link | undefined;
	#goodbye: Promise<void> | undefined;
	#onTop = new AbortController();
	#visit = 0;
	#snapshot: AppSnapshot | undefined;
	#asked: Asked | undefined;
	#helping = false;
	#complaint: {words: Message; subject: unknown} | undefined;
	#waiting = false;
	#ended = false;

	constructor(session: Session) {
		super();
		this.session = session;
	}

	/** The same object until something changes. A flow must have been opened. */
	readonly snapshot = (): AppSnapshot => (this.#snapshot ??= this.#compose());

	/** Tells the front end that something has changed. */
	readonly refresh = (): void => {
		this.#snapshot = undefined;
		this.publish();
	};

	/** Shows a flow on top of the others. */
	open(flow: Flow): void {
		this.#flows.push(flow);
		this.#startTop();
	}

	/** Shows a flow in place of the top one. */
	replace(flow: Flow): void {
		this.#flows.pop();
		this.open(flow);
	}

	/** Shows a flow in place of all but the menu. */
	openFromMenu(flow: Flow): void {
		this.#flows.length = this.#flows[0] instanceof MenuFlow ? 1 : 0;
		this.open(flow);
	}

	/** Goes back to the flow beneath. Under the last one, the full screen has the menu and plain mode ends. */
	readonly close = (): void => {
		if (this.#flows.length > 1) {
			this.#flows.pop();
			this.#startTop();
		} else if (this.session.fullScreen) {
			this.replace(new MenuFlow(this));
		} else {
			this.quit();
		}
	};

	readonly quit = (): void => {
		this.#onTop.abort();
		this.#hold(undefined);
		this.#ended = true;
		this.refresh();
	};

	/** Ends the program, which then says why. */
	fail(failure: Refusal): void {
		this.failure = failure;
		this.quit();
	}

	/** Goes back to the flow beneath, and says why. */
	closeWith(refusal: Refusal): void {
		this.complain(refusal);
		this.#leaveWith(refusal, this.close);
	}

	/** Resolves once the friend of a live game has been told that the player has left. */
	async saidGoodbye(): Promise<void> {
		await this.#goodbye;
	}

	/** The finished game that is on show or under review, if any. */
	ending(): Ending | undefined {
		return this.#flows.map(flow => flow.ending?.()).findLast(ending => ending !== undefined);
	}

	/** Carries out an action, or asks its question first. */
	run(action: Action, invocation: Invocation = {argument: ''}): void {
		this.attempt(() => {
			if (action.unavailable !== undefined) refuse(action.unavailable);
			if (action.confirm?.(invocation) === undefined) action.run(invocation);
			else this.#asked = {id: action.id, invocation};
		});
	}

	/** Takes some input. If that throws a `Refusal`, the player hears why. */
	attempt(input: () => void): void {
		const wasClean = this.#complaint === undefined;
		const asked = this.#asked;
		this.#complaint = undefined;
		const refusal = attempt(input);
		if (refusal instanceof Refusal) {
			this.session.ring();
			this.complain(refusal);
		} else if (!wasClean || asked !== this.#asked) {
			this.refresh();
		}
	}

	/** Tells the player why something could not be done. */
	complain({words}: Refusal): void {
		this.#complaint = {words, subject: this.#flows.at(-1)!.screen().subject};
		this.refresh();
	}

	/**
	 * Stays on this screen, which still takes input, until the engine has made what the next one needs. What arrives
	 * after the player has gone elsewhere is dropped.
	 */
	whenReady<Made>(make: () => Promise<Made>, use: (made: Made) => void, orElse?: () => void): void {
		if (this.#waiting) return;
		this.#waiting = true;
		const {signal} = this.#onTop;
		const fail = (error: unknown): void => {
			const refusal = asRefusal(error);
			if (signal.aborted) return;
			this.#waiting = false;
			this.complain(refusal);
			if (orElse) this.#leaveWith(refusal, orElse);
		};

		const arrive = (made: Made): void => {
			if (!signal.aborted) use(made);
		};

		make().then(arrive).catch(fail);
		this.refresh();
	}

	/** A front end that redraws shows a complaint on the screen that follows. One that prints has it already. */
	#leaveWith(refusal: Refusal, leave: () => void): void {
		leave();
		if (this.session.fullScreen) this.complain(refusal);
	}

	#hold(link: Link | undefined): void {
		if (this.#link && this.#link !== link) this.#goodbye = this.#link.close();
		this.#link = link;
	}

	#startTop(): void {
		this.#onTop.abort();
		this.#hold(this.#flows.findLast(flow => flow.link)?.link);
		this.#onTop = new AbortController();
		this.#visit++;
		this.#asked = undefined;
		this.#complaint = undefined;
		this.#helping = false;
		this.#waiting = false;
		this.#flows.at(-1)!.start(this.#onTop.signal);
		this.refresh();
	}

	#compose(): AppSnapshot {
		const flow = this.#flows.at(-1)!;
		const screen = flow.screen();
		if (this.#complaint?.subject !== screen.subject) this.#complaint = undefined;
		return {
			flow,
			visit: this.#visit,
			screen,
			...this.#offer(screen),
			complaint: this.#complaint,
			busy: this.#waiting || screen.busy === true,
			ended: this.#ended,
		};
	}

	#offer(screen: Screen): Pick<AppSnapshot, 'overlay' | 'actions'> {
		const quit: Action = {
			id: 'quit',
			keys: ['q'],
			words: ['quit'],
			aliases: ['q', 'exit'],
			label: 'quit',
			bar: 'main',
			run: this.quit,
		};
		const question = this.#question(screen);
		if (question)
			return {overlay: {kind: 'question', text: question.text}, actions: [...question.answers, quit]};
		if (!screen.help) return {overlay: undefined, actions: [...screen.actions, quit]};

		const help: Action = {
			id: 'help',
			keys: ['?'],
			words: ['help'],
			aliases: ['?'],
			label: 'help',
			bar: screen.kind === 'table' && screen.outcome ? 'hidden' : 'main',
			run: () => this.#showHelp(true),
		};
		const leaving = screen.actions.filter(({id}) => id === 'back');
		const actions = [...screen.actions.filter(({id}) => id !== 'back'), help, ...leaving, quit];
		if (!this.#helping) return {overlay: undefined, actions};
		const back = backAction({label: 'back', run: () => this.#showHelp(false)});
		return {overlay: {kind: 'help', paragraphs: screen.help, actions}, actions: [back, quit]};
	}

	/** The question that waits for its answer. It lapses with its action, as when the game ends meanwhile. */
	#question(screen: Screen): {text: string; answers: Action[]} | undefined {
		if (!this.#asked) return undefined;
		const {id, invocation} = this.#asked;
		const action = screen.actions.find(one => one.id === id);
		const text = action?.confirm?.(invocation);
		if (text === undefined) {
			this.#asked = undefined;
			return undefined;
		}

		const drop = (): void => {
			this.#asked = undefined;
		};

		const goAhead = (): void => {
			drop();
			action!.run(invocation);
		};

		const cancel = backAction({label: 'no', bar: 'hidden', run: drop});
		return {text, answers: [yesAction({run: goAhead}), noAction({run: drop}), cancel]};
	}

	#showHelp(helping: boolean): void {
		this.#helping = helping;
		this.refresh();
	}
}
