import {useState} from 'react';
import type {Game} from '../../games/game.js';
import {attempt, Refusal} from '../../common/refusal.js';
import {quoted} from '../../common/words.js';
import type {Controls, ControlsProps} from '../boards/game-ui.js';
import {uiOf} from '../boards/registry.js';
import type {Action} from '../components/key-bar.js';
import type {Message} from '../components/message.js';
import {useServices} from '../services.js';
import {tones} from '../theme.js';
import {isCharacter} from './use-keys.js';

/** A board's controls, wired so that whatever is refused becomes a complaint. */
export type BoardInput = {
	readonly controls: Controls<unknown>;
	/** It lasts until the next command, or until the position changes. */
	readonly complaint: Message | undefined;
	/** Wires a screen's actions in the same way. */
	readonly guarded: (actions: readonly Action[]) => Action[];
	/** Hands a key to the board. `word` is there if the key is part of one. */
	readonly onKey: (key: string, word: string | undefined, asText?: boolean) => void;
};

/** Takes moves on a game's board. */
export function useBoard(game: Game, props: ControlsProps<unknown>): BoardInput {
	const {ring} = useServices();
	const {view} = props;
	const [complaint, setComplaint] = useState<{text: string; view: unknown}>();
	const controls = uiOf(game).useControls(props);

	const command =
		<Input extends unknown[]>(run: (...input: Input) => void) =>
		(...input: Input): void => {
			const refusal = attempt(() => run(...input));
			setComplaint(refusal instanceof Refusal ? {text: refusal.message, view} : undefined);
			if (refusal instanceof Refusal) ring();
		};

	function press(key: string, word: string | undefined, asText = word !== undefined): void {
		if (controls.press(key, asText) || !isCharacter(key)) return;
		const advice = key === 'n' && !asText ? 'For a new game, press Ctrl-N.' : game.wording.instruction(view);
		throw new Refusal(`${quoted(word ?? key)} means nothing here. ${advice}`);
	}

	return {
		controls: {...controls, pick: command(controls.pick)},
		complaint:
			complaint && complaint.view === view ? {text: complaint.text, ink: tones.bad, bold: true} : undefined,
		guarded: actions => actions.map(action => ({...action, run: action.run && command(action.run)})),
		onKey: command(press),
	};
}
