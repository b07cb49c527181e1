import {useState} from 'react';
import {refuse} from '../../common/refusal.js';
import {quoted} from '../../common/words.js';
import type {Game} from '../../games/game.js';
import type {Controls, ControlsProps} from '../boards/game-ui.js';
import {uiOf} from '../boards/registry.js';
import type {Remark} from '../components/remark.js';
import {useServices} from '../services.js';
import {typedInto} from '../text.js';
import {tones} from '../theme.js';
import type {KeyHandling, Typing} from './use-bindings.js';
import {isCharacter} from './use-keys.js';

/** A board's controls, wired to the app. */
export type BoardInput = {
	readonly controls: Controls<unknown>;
	readonly keys: Required<Pick<KeyHandling, 'runner' | 'claim' | 'onKey'>> & Pick<KeyHandling, 'typing'>;
	/** The move so far, as the prompt shows it. */
	readonly shown: string;
	/** What to say while a word is being typed. */
	readonly remark: Remark | undefined;
};

const longestWord = 40;

/**
 * Takes moves on a game's board. A letter that is neither a key nor part of a move starts a word, which the prompt
 * shows. Until that is entered or cleared every letter is part of it, so `blue` undoes nothing.
 */
export function useBoard(game: Game, props: ControlsProps<unknown>): BoardInput {
	const {app} = useServices();
	const [word, setWord] = useState('');
	const controls = uiOf(game).useControls(props);
	const instruction = (): string => game.wording.instruction(props.view);

	function press(key: string): void {
		if (controls.press(key) || !isCharacter(key)) return;
		if (/\d/.test(key)) refuse(`${quoted(key)} means nothing here. ${instruction()}`);
		setWord(key);
	}

	/** After a row's letter, a letter that is no row is the second of a word, and not a command. */
	function claim(key: string): boolean {
		if (!/^\p{L}$/u.test(key) || !controls.startsWord?.(key)) return false;
		setWord(controls.draft + key);
		controls.press('backspace');
		return true;
	}

	function enterWord(): void {
		setWord('');
		app.attempt(() => props.play(word));
	}

	const typing: Typing = {
		bindings: [
			{keys: ['enter'], label: ['Enter', 'try it'], run: enterWord},
			{keys: ['escape'], label: ['Esc', 'clear'], main: true, run: () => setWord('')},
		],
		onKey(key) {
			// Any key that moves the cursor gives the word up.
			if (isCharacter(key) || key === 'backspace') setWord(typedInto(word, key, longestWord));
			else setWord('');
		},
	};
	const hasWord = word !== '';
	const advice = (): string => (word === 'n' ? 'For a new game, press Ctrl-N.' : instruction());
	return {
		controls: {
			...controls,
			pick(target) {
				setWord('');
				app.attempt(() => controls.pick(target));
			},
		},
		keys: {
			runner: action =>
				action.id === 'check' ? () => app.run(action, {argument: controls.draft}) : undefined,
			claim,
			onKey: key => app.attempt(() => press(key)),
			typing: hasWord ? typing : undefined,
		},
		shown: hasWord ? `${word}_` : controls.shown,
		remark: hasWord ? {words: advice(), ink: tones.accent} : undefined,
	};
}
