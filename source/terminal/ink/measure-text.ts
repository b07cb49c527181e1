import stringWidth from './string-width.js';

/** A text's size. The bundle has this in place of Ink's, which keeps every text that it has ever seen. */
export default function measureText(text: string): {width: number; height: number} {
	const lines = text === '' ? [] : text.split('\n');
	return {width: Math.max(0, ...lines.map(line => stringWidth(line))), height: lines.length};
}
