/** Other ways to spell a word that is both a command and an item of the menu. */
export const otherSpellings: ReadonlyMap<string, string> = new Map([
	['analyze', 'analyse'],
	['puzzles', 'puzzle'],
]);
