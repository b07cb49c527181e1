import {useState} from 'react';
import {labelsOf} from '../../games/mastermind/notation.js';
import type {MastermindState} from '../../games/mastermind/rules.js';
import {Refusal} from '../../common/refusal.js';
import type {Controls, ControlsProps} from '../boards/game-ui.js';
import {asArrow} from './use-keys.js';

/** The row of slots that the player is filling in. */
export type Form = {
	readonly kind: 'code' | 'answer';
	/** The guess that it belongs to, or -1 for the hidden code. */
	readonly row: number;
	/** What a slot can hold. */
	readonly alphabet: string;
	/** A character for each slot; `_` where it is empty. */
	readonly slots: string;
	/** The slot that is typed into. One past the last when the row is full. */
	readonly at: number;
	/** Until it is edited: that it came from a hint, or that Enter has been refused once for repeating a guess. */
	readonly mark?: 'hint' | 'warned';
};

/** What a click can land on. */
export type PegTarget = {slot: number} | {character: string} | {row: number} | 'enter';

/** An empty slot. */
export const emptySlot = '_';

function formFor({shape, phase, clues}: MastermindState, row: number): Form {
	const blank = (count: number): string => emptySlot.repeat(count);
	if (phase === 'guess' || row < 0)
		return {kind: 'code', row, alphabet: labelsOf(shape), slots: blank(shape.pegs), at: 0};
	// An answer that is being corrected starts as it was given.
	const given = clues[row]?.answer.replace(',', '');
	return shape.feedback === 'pegs'
		? {kind: 'answer', row, alphabet: 'xo-', slots: given ?? blank(shape.pegs), at: 0}
		: {kind: 'answer', row, alphabet: '0123456'.slice(0, shape.pegs + 1), slots: given ?? blank(2), at: 0};
}

function filled(form: Form, slot: number, character: string, at = slot): Form {
	return {...form, slots: form.slots.slice(0, slot) + character + form.slots.slice(slot + 1), at};
}

/** The form after a key that edits it. */
function edited({mark, ...form}: Form, key: string): Form | undefined {
	const {alphabet, slots, at} = form;
	const slot = Math.min(at, slots.length - 1);
	const held = alphabet.indexOf(slots[slot]!);
	const typeable = key.length === 1 && alphabet.includes(key);
	if (typeable && mark === 'hint') return {...form, slots: key.padEnd(slots.length, emptySlot), at: 1};
	switch (key) {
		case 'left':
			return {...form, at: Math.max(0, slot - 1)};
		case 'right':
			return {...form, at: Math.min(slots.length - 1, at + 1)};
		case 'up':
			return filled(form, slot, alphabet[(held + 1) % alphabet.length]!);
		case 'down':
			return filled(form, slot, alphabet.at(Math.max(held, 0) - 1)!);
		case 'backspace':
			return filled(form, held < 0 ? Math.max(0, slot - 1) : slot, emptySlot);
		default:
			return at < slots.length && typeable ? filled(form, at, key, at + 1) : undefined;
	}
}

/** A half-made guess, answer or correction, edited by typing, by arrows or by clicks. */
export function usePegControls({
	view,
	suggestion,
	lettersOnly,
	play,
}: ControlsProps<MastermindState>): Controls<Form, PegTarget> {
	const [stored, store] = useState<{form: Form; view: MastermindState; suggestion?: string}>();
	const repairing = view.phase === 'repair';
	const firstRow = repairing ? view.clues.length - 1 : view.clues.length;
	let form = stored?.view === view ? stored.form : formFor(view, firstRow);
	const change = (next: Form): void => store({form: next, view, suggestion});
	if (suggestion !== stored?.suggestion) {
		if (suggestion !== undefined) form = {...form, slots: suggestion, at: suggestion.length, mark: 'hint'};
		change(form);
	}
	const inCounts = form.kind === 'answer' && view.shape.feedback === 'counts';
	const entry = inCounts ? [...form.slots].join() : form.slots;
	const move = repairing && form.row >= 0 ? `${form.row + 1}=${entry}` : entry;
	const draft = entry.replace(/[_,]+$/, '');
	const repair = form.row < 0 ? 'code' : `new answer to guess ${form.row + 1}`;
	const asks = repairing ? repair : undefined;

	function enter(): void {
		if (form.slots.includes(emptySlot)) throw new Refusal(`Fill in all ${form.slots.length} places first.`);
		if (entry === view.clues[form.row]?.answer)
			throw new Refusal('That is the answer that you gave. Change it, or press Tab for another row.');
		if (view.phase === 'guess' && form.mark !== 'warned' && view.clues.some(({guess}) => guess === entry)) {
			change({...form, mark: 'warned'});
			throw new Refusal(`You have tried ${entry} already. Press Enter again to spend a guess on it.`);
		}

		play(move);
	}

	/** Moves to another row. The hidden code and the guesses make a ring. */
	function changeRow(step: number): void {
		const stops = view.clues.length + 1;
		change(formFor(view, ((form.row + 1 + step + stops) % stops) - 1));
	}

	function press(key: string): boolean {
		const next = edited(form, lettersOnly ? key : asArrow(key));
		// Space also separates what is typed, so it plays only a row that nothing more can be typed into.
		const plays = key === 'enter' || (key === ' ' && form.at === form.slots.length);
		if (next) {
			change(next);
		} else if (plays) {
			enter();
		} else if (repairing && (key === 'tab' || key === 'backtab')) {
			changeRow(key === 'tab' ? 1 : -1);
		} else if (form.alphabet.includes(key)) {
			throw new Refusal('The row is full: Enter plays it, Backspace edits it.');
		} else {
			return key === ' ' || key === ',';
		}

		return true;
	}

	function pick(target: PegTarget): void {
		if (target === 'enter') enter();
		else if ('character' in target) press(target.character);
		else if ('slot' in target) change({...form, at: target.slot});
		else if (repairing && target.row < view.clues.length) change(formFor(view, target.row));
	}

	return {cursor: form, draft, shown: draft.padEnd(6), asks, press, pick};
}
