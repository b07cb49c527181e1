import {useRef} from 'react';
import {asArrow, isCharacter} from './use-keys.js';

/** After a letter that is text, the next one is text too, unless it comes this many milliseconds later. */
const textMs = 1500;
/** Nobody gives two different commands this quickly. */
const commandMs = 300;

/**
 * Tells a word that is being typed from a run of one-letter commands, so that `blue` undoes nothing. The result takes
 * each key and whether it is a command, and gives the word so far if the key is a later part of one.
 */
export function useWordGuard(): (key: string, isCommand: boolean) => string | undefined {
	const last = useRef({word: '', isText: false, at: -Infinity});
	return (key, isCommand) => {
		const {word, isText, at} = last.current;
		const gap = performance.now() - at;
		const partOfText = isText && gap < textMs ? /[^\d?]/ : /\p{L}/u;
		if (!isCharacter(key) || !partOfText.test(key)) {
			last.current = {word: '', isText: false, at: -Infinity};
			return undefined;
		}

		const isArrow = asArrow(key) !== key;
		const inWord = isText ? gap < textMs : isCommand && !isArrow && key !== word && gap < commandMs;
		last.current = {
			word: inWord ? (word + key).slice(-20) : key,
			isText: inWord || !(isCommand || isArrow),
			at: performance.now(),
		};
		return inWord ? last.current.word : undefined;
	};
}
