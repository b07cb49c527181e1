import wrapAnsi from 'wrap-ansi';

/** Wraps a text. The bundle has this in place of Ink's, which keeps every text, and loads a slow way to truncate. */
export default function wrapText(text: string, width: number): string {
	return wrapAnsi(text, width, {trim: false, hard: true});
}
