import {printable} from '../common/words.js';

/** What the stats mean, and where the record that they come from is kept. */
export function statsHelp(folder: string | undefined): string[] {
	const place =
		folder === undefined
			? 'Nothing is being saved, since there is no home folder.'
			: `Your record is kept in ${printable(folder)}`;
	return [
		'The advice is the simplest habit that would have gained you much in your last 20 games on your own. Those are games with no hint, check or undo, on a deal that you had not seen.',
		place,
		'Copying one such folder into another merges the records, and no game counts twice.',
	];
}
