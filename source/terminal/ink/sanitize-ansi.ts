// eslint-disable-next-line no-control-regex -- These are escape codes.
const notStyles = /\u001B\[(?![\d:;]*m)[0-?]*[ -/]*[@-~]?/g;

/**
 * A text without the escape codes that would move the cursor. The bundle has this in place of Ink's, which cuts every
 * text into tokens twice a frame. The painter sends only styles and printable characters in any case.
 */
export default function sanitizeAnsi(text: string): string {
	return text.replaceAll(notStyles, '');
}
