import {checkShareable, shareLine} from '../../../friends/code/sharing.js';
import type {DealtMatch} from '../../../match/match.js';
import {backAction, type Action, type Invocation} from '../../action.js';
import type {App} from '../../app.js';
import {Flow} from '../../flow.js';
import type {CardScreen} from '../../screen.js';
import {nameIn, withName} from './name.js';

/** What the full screen says of a line that it has tried to copy. A terminal does not tell whether it did. */
export const copyAdvice =
	'It is on your clipboard, if your terminal allows that. If not, hold Shift and select it.';

/** Puts a line for a friend on the clipboard, and has the full screen print it as it ends. */
export function handOver(app: App, line: string): void {
	app.session.copy(line);
	app.keepsakes.set('friend', ['Your last line for a friend:', line]);
}

/** Shows a line for a friend. */
export class ShareFlow extends Flow {
	readonly #line: string;

	constructor(app: App, line: string) {
		super(app);
		this.#line = line;
	}

	start(): void {
		handOver(this.app, this.#line);
	}

	screen(): CardScreen {
		return {
			kind: 'card',
			title: 'Friend',
			heading: 'Send your friend this line',
			line: this.#line,
			paragraphs: this.session.fullScreen ? [copyAdvice] : [],
			passing: true,
			actions: [backAction({label: 'back', run: this.app.close})],
		};
	}
}

/** The flow that gives the line for a match. Throws a `Refusal` if there can be none. */
export function shareFlow(app: App, match: DealtMatch): Flow {
	checkShareable(match);
	return withName(app, () => new ShareFlow(app, shareLine(match, nameIn(app.session))));
}

/** What every action that gives a line for a friend has. */
export const shareKeys = {id: 'share', keys: ['z'], words: ['share']} as const;

/** Gives the line that sends a match to a friend. */
export function shareAction(app: App, matchFor: (invocation: Invocation) => DealtMatch): Action {
	return {
		...shareKeys,
		label: 'send',
		help: 'send it to a friend',
		run: invocation => app.open(shareFlow(app, matchFor(invocation))),
	};
}
