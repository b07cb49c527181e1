import type {HistoryScreen} from '../../app/screen.js';
import {listed} from '../../common/words.js';
import {historyLine, type HistoryItem} from '../../records/history.js';
import type {Printer, PrinterContext} from '../printer.js';
import {otherWords} from '../words.js';

const pageLength = 10;

function pageLines(items: readonly HistoryItem[], first: number): string[] {
	if (items.length === 0) return ['No games found.'];
	if (first >= items.length) return ['No more games.'];
	return items
		.slice(first, first + pageLength)
		.map((item, index) => `${first + index + 1}. ${historyLine(item)}`);
}

/** Lists the saved games a page at a time. */
export function historyPrinter({dialogue}: PrinterContext): Printer<HistoryScreen> {
	let told: HistoryScreen | undefined;
	let first = 0;
	return {
		update(screen) {
			if (screen.busy || screen.items === told?.items) return;
			if (screen.search !== told?.search) first = 0;
			told = screen;
			dialogue.say(...pageLines(screen.items!, first));
		},

		prompt: ({actions}) => `Type a game's number, ${listed([...otherWords(actions), 'more', 'Enter'])}: `,

		answer(line, {items}) {
			if (!/^more$/i.test(line)) return undefined;
			first += pageLength;
			return pageLines(items!, first);
		},
	};
}
