// eslint-disable-next-line no-control-regex -- These are what it removes.
const stray = /\u001B(?!\[[\d;]*m)|[\u0000-\u0009\u000B-\u001A\u001C-\u001F\u007F-\u009F]/g;

/**
 * Text with no control characters but line breaks and styles. The bundle has this in place of Ink's, which
 * tokenizes every text of every frame.
 */
export default function sanitizeAnsi(text: string): string {
	return text.replaceAll(stray, '');
}
