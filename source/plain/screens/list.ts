import {wordsOf} from '../../app/flows/list.js';
import {taughtGame} from '../../app/flows/puzzles.js';
import type {Item, ListScreen, MenuScreen} from '../../app/screen.js';
import {wheneverIdle, type Printer, type PrinterContext} from '../printer.js';

function withStatus(name: string, {status}: Item): string {
	return status ? `${name}: ${status}` : name;
}

function cardLines({card}: Item): string[] {
	return card ? ['', ...card, ''] : [];
}

/** Prints a list: its games by number, and the words for the rest. */
export function listPrinter({dialogue}: PrinterContext): Printer<MenuScreen | ListScreen> {
	function say(screen: MenuScreen | ListScreen): void {
		const {items, actions} = screen;
		const numbered = items.filter(({game}) => game);
		if (screen.kind === 'menu' && screen.newcomer)
			dialogue.say(`New to ${taughtGame.title}? Type learn for a guided game of one minute.`);
		if (screen.kind === 'list' && numbered.length === 0)
			dialogue.say(screen.blurb, ...cardLines(screen.highlighted));
		dialogue.say(
			...numbered.map((item, index) => withStatus(`${index + 1}. ${item.name}`, item)),
			...items.filter(({game, status}) => !game && status).map(item => withStatus(item.name, item)),
			`${numbered.length > 0 ? 'Or type' : 'Type'} ${wordsOf(items, actions)}.`,
		);
	}

	return {
		update: wheneverIdle(say),
		prompt: ({items}) => (items.some(({game}) => game) ? 'Which game? ' : 'Which? '),
	};
}
