import type {StatsScreen} from '../../app/screen.js';
import type {Message} from '../../common/message.js';
import {statsBlocks} from '../../records/stats-text.js';
import type {Reader} from '../dialogue.js';
import {wheneverIdle, type Printer, type PrinterContext} from '../printer.js';

const indent = '  ';

/** Every game's stats, once they have all been counted. */
export function statsLines(pages: StatsScreen['pages'], {spoken, columns = 80}: Reader): Message[] {
	const room = {columns: columns - indent.length, rows: spoken ? 0 : 6};
	const lines = pages.flatMap(({game, stats}) => {
		const blocks = statsBlocks(game, stats!, room);
		const body = blocks.flatMap(block => ['', ...block.map(line => [indent, line])]).slice(1);
		if (stats!.advice)
			body.push('', `${indent}To drill it, type puzzle at the menu, and then drill ${game.id}.`);
		return ['', game.title, ...(blocks.length > 0 ? body : [`${indent}No finished games yet.`])];
	});
	return lines.slice(1);
}

/** Prints the stats, and asks nothing. */
export function statsPrinter({dialogue}: PrinterContext): Printer<StatsScreen> {
	return {
		update: wheneverIdle(({pages}) => dialogue.say(...statsLines(pages, dialogue.options))),
		prompt: () => undefined,
	};
}
