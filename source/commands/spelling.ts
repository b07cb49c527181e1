import {closest, distance} from 'fastest-levenshtein';

/** The known word that another is probably a slip for. Short words are near too much to tell. */
export function meant(word: string, known: readonly string[]): string | undefined {
	const typed = word.toLowerCase().slice(0, 40);
	const nearest = closest(typed, known);
	const mostSlips = Math.min(2, Math.floor(typed.length / 4));
	return distance(typed, nearest) <= mostSlips ? nearest : undefined;
}
