import type {CardScreen} from '../../app/screen.js';
import type {Printer, PrinterContext} from '../printer.js';

/** Prints a card, and again whenever its words change. */
export function cardPrinter({dialogue}: PrinterContext): Printer<CardScreen> {
	let told: string | undefined;
	return {
		update({heading, line, paragraphs}) {
			const content = JSON.stringify([heading, line, paragraphs]);
			if (content === told) return;
			told = content;
			if (line === undefined) {
				dialogue.say(heading, ...paragraphs);
			} else {
				dialogue.say(`${heading}:`);
				dialogue.sayAsIs(line);
				dialogue.say(...paragraphs);
			}
		},

		// A card with no field is either busy or passing, and so is never asked at.
		prompt: ({field}) => `${field!}: `,
	};
}
