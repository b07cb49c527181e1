import {useState} from 'react';
import type {Controls, ControlsProps} from '../boards/game-ui.js';
import {asArrow, isCharacter} from './use-keys.js';

/** A board of squares, as the cursor sees it. */
export type GridRules = {
	readonly size: number;
	readonly legal: readonly number[];
	/** Where the cursor starts from. */
	readonly home: number;
	name(square: number): string;
	/** The square that a move or the start of one points at. What it leaves open stays as the cursor has it. */
	locate(typed: string, cursor: number): number | undefined;
	/** The text after a character is typed, or undefined if the character plays the move. */
	extend(typed: string, character: string, cursor: number): string | undefined;
};

type Pointer = {
	cursor: number;
	typed: string;
	/** `h`, `j`, `k` or `l`, just pressed. It moved the cursor, but a digit may yet make it a row's letter. */
	letter: string;
	/** The position and the hint that the cursor was last placed for. */
	view?: unknown;
	suggestion?: string;
};

const steps: Readonly<Record<string, [number, number]>> = {
	up: [0, -1],
	down: [0, 1],
	left: [-1, 0],
	right: [1, 0],
};

/** There is one, since a person is to move. */
function nearestLegal({size, legal, home}: GridRules): number {
	const distance = (square: number): number =>
		Math.abs((square % size) - (home % size)) + Math.abs(Math.floor(square / size) - Math.floor(home / size));
	return legal.toSorted((one, another) => distance(one) - distance(another))[0]!;
}

/** Puts the cursor on a new hint, or on a legal square when a new position leaves it on none. */
function placed(
	pointer: Pointer,
	rules: GridRules,
	{view, suggestion, active}: ControlsProps<unknown>,
): Pointer {
	if (view === pointer.view && suggestion === pointer.suggestion) return pointer;
	if (suggestion !== undefined) {
		return {cursor: rules.locate(suggestion, 0)!, typed: '', letter: '', view, suggestion};
	}

	const stays =
		!active || view === pointer.view || pointer.typed !== '' || rules.legal.includes(pointer.cursor);
	return {...pointer, cursor: stays ? pointer.cursor : nearestLegal(rules), view, suggestion};
}

function stepped({size, legal}: GridRules, cursor: number, key: string): number | undefined {
	if (key === 'tab') return legal.find(square => square > cursor) ?? legal[0];
	if (key === 'backtab') return legal.findLast(square => square < cursor) ?? legal.at(-1);
	const step = steps[key];
	if (!step) return undefined;
	const clamp = (index: number): number => Math.max(0, Math.min(size - 1, index));
	return clamp(Math.floor(cursor / size) + step[1]) * size + clamp((cursor % size) + step[0]);
}

/** A cursor on a board of squares, moved by arrows, by Tab, by typing a move, or by a click. */
export function useGridControls(rules: GridRules, props: ControlsProps<unknown>): Controls<number> {
	const [stored, store] = useState<Pointer>({cursor: rules.home, typed: '', letter: ''});
	const pointer = placed(stored, rules, props);
	if (pointer !== stored) store(pointer);
	const {cursor, typed, letter} = pointer;
	const draft = typed || rules.name(cursor);
	const moveTo = (square: number, change?: Partial<Pointer>): void =>
		store({...pointer, cursor: square, typed: '', letter: '', ...change});
	const locate = (text: string): number | undefined => rules.locate(text, cursor);
	const type = (text: string): void => moveTo(locate(text) ?? cursor, {typed: text});

	/** Adds a character to the typed move, and says whether it can be part of one. */
	function extend(character: string, extended: string): boolean {
		// A digit that is off the board is kept, so that Enter says so and does not make some other move.
		const fits = extended === typed || /\d/.test(character) || locate(extended) !== undefined;
		if (fits) type(extended);
		return fits;
	}

	function press(key: string): boolean {
		const square = stepped(rules, cursor, props.lettersOnly ? key : asArrow(key));
		const extended = isCharacter(key) ? rules.extend(letter || typed, key, cursor) : undefined;
		if (square !== undefined) {
			const isRow = isCharacter(key) && locate(key) !== undefined;
			moveTo(square, {letter: isRow ? key : ''});
		} else if (key === 'backspace') {
			type(typed.slice(0, -1));
		} else if (extended !== undefined) {
			return extend(key, extended);
		} else if (key === 'enter' || key === ' ') {
			moveTo(cursor);
			props.play(draft);
		} else {
			return false;
		}

		return true;
	}

	const startsWord = (next: string): boolean => /^[a-z]$/.test(typed) && locate(next) === undefined;

	function pick(square: number): void {
		moveTo(square);
		props.play(rules.name(square));
	}

	return {cursor, draft, shown: draft.padEnd(3), press, startsWord, pick};
}
