/** What a terminal sends for the keys that are not characters. */
export const keys = {
	up: '\u001B[A',
	down: '\u001B[B',
	right: '\u001B[C',
	left: '\u001B[D',
	home: '\u001B[H',
	end: '\u001B[F',
	backtab: '\u001B[Z',
	newGame: '\u000E',
	resign: '\u0012',
	tab: '\t',
	enter: '\r',
	escape: '\u001B',
	backspace: '\u007F',
};
