import {wholeNumber} from '../games/options.js';
import {deleteQuestion, historyLine, historyOf, matching} from '../records/history.js';
import type {Entry} from '../storage/catalogue.js';
import type {Store} from '../storage/store.js';
import type {Dialogue} from './dialogue.js';
import {advise, askYesOrNo, insist} from './questions.js';

const pageLength = 10;
const prompt =
	'Type a number to open that game, "delete" and a number, "find" and a word, "more", or Enter: ';

/** Lists the saved games a page at a time, and resolves to the one that the player opens, if any. */
export async function browseHistory(dialogue: Dialogue, store: Store): Promise<Entry | undefined> {
	for (let [first, search] = [0, '']; ;) {
		const items = matching(historyOf(await store.entries()), search);
		const page = items.slice(first, first + pageLength);
		dialogue.say(
			...(page.length > 0
				? page.map((item, index) => `${first + index + 1}. ${historyLine(item)}`)
				: [items.length > 0 ? 'No more games.' : 'No games found.']),
		);
		const {word, rest, entry} = await insist(dialogue, prompt, line => {
			const [, typed, after] = /^(more$|find|delete|)\s*(.*)$/i.exec(line) as unknown as [
				string,
				string,
				string,
			];
			const item = items[(wholeNumber(after, 1, items.length) ?? 0) - 1];
			if (!item && line !== '' && !/more|find/i.test(typed))
				advise(`There is no such game; the list has ${items.length}.`);
			return {word: typed.toLowerCase(), rest: after, entry: item?.entry};
		});
		if (word === '') return entry;
		if (word === 'more') first += pageLength;
		else if (word === 'find') [first, search] = [0, rest];
		else if (await askYesOrNo(dialogue, deleteQuestion(entry!))) store.delete(entry!);
	}
}
