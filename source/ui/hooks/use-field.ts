import {useState} from 'react';
import {printable} from '../../common/words.js';
import {useServices, useStage} from '../services.js';
import {typedInto} from '../text.js';
import {strong, tones} from '../theme.js';
import type {Typing} from './use-bindings.js';

/** A line of text that is being typed. */
export type Field = {readonly text: string; readonly prompt: string; readonly typing: Typing};

type FieldOptions = {
	/** Takes the text on Enter. If that throws a `Refusal`, the text stays to be mended. */
	readonly take: ((text: string) => void) | undefined;
	/** Takes a paste at once. Without it, a paste is added to the text. */
	readonly paste?: (text: string) => void;
	/** What Esc does. Without it, the text is cleared. */
	readonly leave?: () => void;
};

const longestText = 1000;

/** Takes a line of text. The prompt shows as much of its end as fits. */
export function useField(label: string, {take, paste, leave}: FieldOptions): Field {
	const {app} = useServices();
	const {columns} = useStage();
	const [text, setText] = useState('');
	// Any of the characters may be two cells wide.
	const shown = [...text].slice(-Math.max(1, (columns - label.length - 4) >> 1)).join('');
	return {
		text,
		prompt: `${strong(`${label}:`, tones.accent)} ${shown}_`,
		typing: {
			bindings: [
				{keys: ['enter'], label: ['Enter', 'done'], main: true, run: () => app.attempt(() => take!(text))},
				{
					keys: ['escape'],
					label: ['Esc', leave ? 'back' : 'clear'],
					main: true,
					run: leave ?? (() => setText('')),
				},
			],
			onKey: key => setText(typedInto(text, key, longestText)),
			onPaste: paste ?? (pasted => setText((text + printable(pasted)).slice(0, longestText))),
		},
	};
}
