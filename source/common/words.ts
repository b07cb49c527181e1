const longestQuote = 24;

/** Text from outside, without the characters that could steer a terminal or reorder a line. */
export function printable(text: string): string {
	return text.replaceAll(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, '');
}

/** Text from outside, made fit to echo in a message. */
export function quoted(text: string): string {
	// The text may be huge, and only its start is wanted.
	const characters = [...printable(text.slice(0, 20 * longestQuote))];
	const shown = characters.slice(0, longestQuote).join('');
	return characters.length > longestQuote ? `"${shown}…"` : `"${shown}"`;
}

/** Typed text in lower case and without blanks. */
export function squeezed(text: string): string {
	return text.toLowerCase().replaceAll(/\s/g, '');
}

/** A whole number with commas between its thousands. */
export function grouped(count: number): string {
	// `toLocaleString` would load the locale data, which takes longer than drawing the screen.
	return String(count).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

/** A count with its noun: `1 code`, `1,296 codes`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
	return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** A list of choices in a sentence: `a, b or c`. */
export function listed(items: readonly string[], joint = 'or'): string {
	if (items.length < 2) return items.join('');
	return `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)!}`;
}

/** The text with its first letter in upper case. */
export function capitalised(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A number with its sign, even when that is a plus. */
export function signed(value: number): string {
	return value > 0 ? `+${value}` : String(value);
}

/** A line of plain text, broken between words into lines of at most a width. A longer word keeps a line to itself. */
export function wrapped(text: string, width: number): string[] {
	const lines: string[] = [];
	let rest = text;
	while (rest.length > width) {
		const before = rest.lastIndexOf(' ', width);
		const end = before > 0 ? before : rest.indexOf(' ', width);
		if (end < 0) break;
		lines.push(rest.slice(0, end).trimEnd());
		rest = rest.slice(end).trimStart();
	}

	return [...lines, rest];
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
	return Array.from({length: last - first + 1}, (_, index) => first + index);
}
