import stringWidth from '../../terminal/ink/string-width.js';
import {felt, muted, styled} from '../theme.js';

/** As much of the title bar as fits: the caption goes first, from its start, and then the title. */
export function titleBar(width: number, title: string, caption: string, status: string): string {
	if (title === '') return '';
	const badge = styled(` ${title.toUpperCase()} `, {ink: felt.dark, fill: felt.accent, bold: true});
	const room = width - stringWidth(status) - 3;
	const parts = caption.split(' · ');
	const candidates = parts.map((_, first) => `${badge} ${muted(parts.slice(first).join(' · '))}`);
	const left = [...candidates, badge].find(text => stringWidth(text) < room) ?? '';
	return ` ${left}${' '.repeat(Math.max(0, room + 1 - stringWidth(left)))}${status}`;
}
