import type {Link} from '../friends/live/link.js';
import type {App} from './app.js';
import type {Ending} from './ending.js';
import type {Screen} from './screen.js';
import type {Session} from './session.js';

/** One screen's logic and state, with no terminal. It calls `app.refresh` when it has changed. */
export abstract class Flow {
	/** The connection that it plays over. The app closes that once no open flow has it. */
	readonly link?: Link;
	protected readonly app: App;
	protected readonly session: Session;

	constructor(app: App) {
		this.app = app;
		this.session = app.session;
	}

	/** Called each time that it comes to the top. The signal aborts when it is covered or closed. */
	abstract start(signal: AbortSignal): void;

	/** What it shows now. */
	abstract screen(): Screen;

	/** The finished game to leave in the scrollback, if the program ends while this flow is open. */
	ending?(): Ending | undefined;
}
