/** What someone who gave no name is called. */
export const unnamed = 'Friend';

/** The most bytes of UTF-8 in a name. */
const longestName = 20;

/** A friend with one of these names would pass for the player or the program in a result. */
const reserved = /^(?:(?:you|human|computer)(?:$| win)|draw game)/i;

/** A name as it is shown and sent: on one line, short, and with nothing that could steer a terminal. */
export function tidyName(text: string): string {
	const composed = text.slice(0, 50 * longestName).normalize();
	const visible = composed.replaceAll(/\s/g, ' ').replaceAll(/[\p{C}\uFFFD]/gu, '');
	const spaced = visible.replaceAll(/ +/g, ' ').trim();
	// This writes only whole characters, as many as fit.
	const {read} = new TextEncoder().encodeInto(spaced, new Uint8Array(longestName));
	const name = spaced.slice(0, read).trim();
	return name === '' || reserved.test(name) ? unnamed : name;
}
