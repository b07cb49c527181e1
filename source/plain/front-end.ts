import {actionWithId} from '../app/action.js';
import type {AppSnapshot, Overlay} from '../app/app.js';
import type {Flow} from '../app/flow.js';
import type {Screen} from '../app/screen.js';
import {refuse} from '../common/refusal.js';
import {listed} from '../common/words.js';
import {isFromFriend} from '../friends/pasted.js';
import {interrupted} from './dialogue.js';
import type {Printer, PrinterContext} from './printer.js';
import {analysisPrinter} from './screens/analysis.js';
import {cardPrinter} from './screens/card.js';
import {historyPrinter} from './screens/history.js';
import {listPrinter} from './screens/list.js';
import {reportPrinter} from './screens/report.js';
import {setupPrinter} from './screens/setup.js';
import {statsPrinter} from './screens/stats.js';
import {tablePrinter} from './screens/table.js';
import {findAction, otherWords, usagesOf} from './words.js';

function printerFor(screen: Screen, context: PrinterContext): Printer {
	switch (screen.kind) {
		case 'menu':
		case 'list':
			return listPrinter(context);
		case 'setup':
			return setupPrinter(context);
		case 'card':
			return cardPrinter(context);
		case 'table':
			return tablePrinter(context);
		case 'analysis':
			return analysisPrinter(context, screen);
		case 'report':
			return reportPrinter(context);
		case 'history':
			return historyPrinter(context);
		case 'stats':
			return statsPrinter(context);
	}
}

/** Shows the app as lines of text, and hands it the lines that are typed. */
export class PlainFrontEnd {
	readonly #context: PrinterContext;
	readonly #printers = new WeakMap<Flow, Printer>();
	#complaint: AppSnapshot['complaint'];
	#wasHelping = false;

	constructor(context: PrinterContext) {
		this.#context = context;
		context.app.subscribe(() => this.#update(context.app.snapshot()));
	}

	/** Resolves once the app has ended, to false if that is because input ended where a line was needed. */
	async run(): Promise<boolean> {
		const {app, dialogue} = this.#context;
		for (let now = app.snapshot(); !now.ended; now = app.snapshot()) {
			const isHeld = now.busy && !now.overlay;
			if (isHeld && !(await this.#waitForLine(now))) continue;
			const prompt = isHeld ? '' : this.#prompt(now);
			if (prompt === undefined) {
				app.run(actionWithId(now.actions, 'back'), {word: 'done', argument: ''});
				continue;
			}

			const line = await dialogue.ask(prompt);
			if (line === interrupted) continue;
			if (line === undefined) {
				app.quit();
				return !this.#printer(now).needsInput?.(now.screen);
			}

			// A friend may have changed what can be done since the prompt.
			this.#obey(line, app.snapshot());
		}

		return true;
	}

	/** Waits while the app is busy. Resolves to true if a line has come that should be taken all the same. */
	async #waitForLine({screen: {awaits}, actions}: AppSnapshot): Promise<boolean> {
		const {app, dialogue} = this.#context;
		const changed = app.changed().then(() => false);
		if (!awaits) return changed;
		// A person means a line for now. A script wrote its lines for the prompts to come, unless none may.
		const isForNow = (line: string | undefined): boolean => {
			if (dialogue.options.interactive) return true;
			if (line === undefined) return awaits === 'left';
			return awaits !== 'here' && findAction(line, actions)?.[0].id === 'quit';
		};

		return Promise.race([changed, dialogue.peek().then(async line => isForNow(line) || changed)]);
	}

	#printer({flow, screen}: AppSnapshot): Printer {
		return this.#printers.getOrInsertComputed(flow, () => printerFor(screen, this.#context));
	}

	#update(now: AppSnapshot): void {
		const {complaint, overlay} = now;
		if (complaint && complaint !== this.#complaint) this.#context.dialogue.say(complaint.words);
		this.#complaint = complaint;
		if (now.ended) this.#context.dialogue.interrupt();
		if (overlay?.kind !== 'help') this.#printer(now).update(now.screen);
		else if (!this.#wasHelping) this.#sayHelp(overlay, now);
		this.#wasHelping = overlay?.kind === 'help';
	}

	#sayHelp({paragraphs, actions}: Overlay & {kind: 'help'}, now: AppSnapshot): void {
		const printer = this.#printer(now);
		const words = [...printer.questions!(now.screen), ...usagesOf(actions)];
		this.#context.dialogue.say(...paragraphs, printer.instruction!(now.screen), `Also: ${words.join(', ')}.`);
	}

	/** What to ask, or nothing where there was only something to read. */
	#prompt(now: AppSnapshot): string | undefined {
		const {screen, overlay} = now;
		if (overlay?.kind === 'question') return `${overlay.text} (y/n) `;
		if (overlay || screen.passing) return undefined;
		return this.#printer(now).prompt(screen);
	}

	#obey(line: string, now: AppSnapshot): void {
		const {app, dialogue} = this.#context;
		const {screen, overlay, actions} = now;
		const asked = findAction(line, actions);
		app.attempt(() => {
			const isOpen = !overlay && asked?.[0].id !== 'quit';
			const answer = isOpen ? this.#printer(now).answer?.(line, screen) : undefined;
			if (answer) dialogue.say(...answer);
			else if (asked) app.run(...asked);
			else if (!overlay && screen.paste && isFromFriend(line)) screen.paste(line);
			else if (!overlay && screen.take) screen.take(line);
			else refuse(`Type ${listed(answerWords(now))}.`);
		});
	}
}

/** The words that answer a question, yes and no first. */
function answerWords({actions}: AppSnapshot): string[] {
	const answers = actions.filter(({id}) => id === 'yes' || id === 'no');
	return [...usagesOf(answers), ...otherWords(actions)];
}
