import type {App} from '../app/app.js';
import type {Screen} from '../app/screen.js';
import type {Message} from '../common/message.js';
import type {Dialogue} from './dialogue.js';

/** A line that shows how some long work is going, and is then wiped. */
export type ProgressLine = {tick(text: string): void; clear(): void};

/** What a printer works with. */
export type PrinterContext = {
	readonly app: App;
	readonly dialogue: Dialogue;
	readonly startProgress: () => ProgressLine;
};

/** Puts one flow's screens into lines of text. It lasts as long as the flow, and remembers what it has said. */
export type Printer<Shown extends Screen = Screen> = {
	/** Says what has changed since it was last called. */
	update(screen: Shown): void;
	/** What to ask, or nothing if there is no point in asking. */
	prompt(screen: Shown): string | undefined;
	/** Whether the end of input here is a fault, as it is in the middle of a game. */
	needsInput?(screen: Shown): boolean;
	/** The reply to a line that is for this front end alone, such as `board`; or nothing. May throw a `Refusal`. */
	answer?(line: string, screen: Shown): readonly Message[] | undefined;
	/** For a screen that has help: the words that `answer` takes. */
	questions?(screen: Shown): string[];
	/** For a screen that has help: what to type there. */
	instruction?(screen: Shown): string;
};

/** An `update` that says a screen whole, each time that it has stopped being busy. */
export function wheneverIdle<Shown extends Screen>(say: (screen: Shown) => void): (screen: Shown) => void {
	let wasBusy = true;
	return screen => {
		if (wasBusy && !screen.busy) say(screen);
		wasBusy = screen.busy === true;
	};
}
