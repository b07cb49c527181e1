import {refuse} from '../../common/refusal.js';
import {listed} from '../../common/words.js';
import {findGame} from '../../games/registry.js';
import type {Entry} from '../../storage/catalogue.js';
import {acceptAction, backAction, type Action} from '../action.js';
import {Flow} from '../flow.js';
import type {Item, ListScreen} from '../screen.js';
import {otherSpellings} from '../spellings.js';

/** The words of a list: those of its items that have no number, and those of its actions. */
export function wordsOf(items: readonly Item[], actions: readonly Action[]): string {
	const unnumbered = items.filter(({game}) => !game).map(({id}) => id);
	const others = actions.filter(({id}) => id !== 'accept').flatMap(({words}) => words);
	const beforeQuit = [...unnumbered, ...others].filter(word => word !== 'quit');
	return listed([...beforeQuit, 'quit']);
}

/** The item that some text names, by its word or by its game's number or name. Throws a `Refusal`. */
function itemNamed(text: string, items: readonly Item[], actions: readonly Action[]): Item {
	const word = otherSpellings.get(text.toLowerCase()) ?? text.toLowerCase();
	const numbered = items.filter(({game}) => game);
	const id = findGame(word)?.id ?? word;
	const item = items.find(one => one.id === id) ?? numbered.find((_, index) => word === String(index + 1));
	const numbers = numbered.length > 0 ? `a number from 1 to ${numbered.length}, or ` : '';
	return item ?? refuse(`Type ${numbers}${wordsOf(items, actions)}.`);
}

/** A flow that is a list of things to choose from. It keeps its cursor while it is covered. */
export abstract class ListingFlow extends Flow {
	protected highlightedId: string | undefined;

	/** The parts of a screen that make it a list. */
	protected listing(
		items: readonly Item[],
		more: readonly Action[],
	): Pick<ListScreen, 'items' | 'highlighted' | 'highlight' | 'actions' | 'take'> {
		const highlighted = items.find(({id}) => id === this.highlightedId) ?? items[0]!;
		const open = (text: string): void => {
			const item = text === '' ? highlighted : itemNamed(text, items, more);
			this.highlightedId = item.id;
			item.open();
		};

		return {
			items,
			highlighted,
			highlight: id => {
				this.highlightedId = id;
				this.app.refresh();
			},
			actions: [
				acceptAction({words: ['open'], takes: 'NAME', label: 'open', run: ({argument}) => open(argument)}),
				...more,
			],
			take: text => open(itemNamed(text, items, more).id),
		};
	}
}

/** The words above a list. */
export type Headings = Pick<ListScreen, 'title' | 'heading' | 'blurb'>;

/** A short list under the menu, whose items may depend on the saved games. */
export abstract class ChooserFlow extends ListingFlow {
	/** Where Esc leads. */
	protected readonly backLabel: string = 'menu';
	/** Undefined until they have been read. */
	protected entries: readonly Entry[] | undefined;

	start(): void {
		this.entries = undefined;
		void this.session.store.entries().then(entries => {
			this.entries = entries;
			this.app.refresh();
		});
	}

	screen(): ListScreen {
		const back = backAction({label: this.backLabel, aliases: ['done'], run: this.app.close});
		return {kind: 'list', ...this.headings(), ...this.listing(this.items(), [back]), busy: !this.entries};
	}

	protected abstract headings(): Headings;

	protected abstract items(): Item[];
}
