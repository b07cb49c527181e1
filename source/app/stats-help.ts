import {printable} from '../common/words.js';

/** What the stats mean, and where the record that they come from is kept. */
export function statsHelp(folder: string | undefined): string[] {
	const place =
		folder === undefined
			? 'Nothing is being saved, since there is no home folder.'
			: `Your record is kept in ${printable(folder)}`;
	return [
		'Par is the result of best play on a deal. An assisted game had a hint, a check, an undo, or a deal that you had seen.',
		place,
		'Copying one such folder into another merges the records, and no game counts twice.',
	];
}
