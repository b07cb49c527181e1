import type {Controller} from '../../match/controller.js';
import type {Controls, GameUi} from '../boards/game-ui.js';
import type {Action} from '../components/key-bar.js';

/** An action of one key, which the key bar shows. */
export function action(key: string, use: string, run: () => void): Action {
	return {keys: [key], label: [key, use], run};
}

/** An action that stays on the key bar when others have to go. */
export const vital = (one: Action): Action => ({...one, vital: true});

/** An action that the key bar leaves out. */
export const unlisted = (one: Action): Action => ({...one, label: undefined});

/** The action of Esc. */
export const escape = (use: string, run: () => void): Action =>
	vital({keys: ['escape'], label: ['Esc', use], run});

/** What the keys do while a match is being played, apart from the board's own. Any of `more` stands in for a usual one. */
export function playingActions(
	controller: Controller,
	{verbs}: GameUi,
	{draft, press}: Controls<unknown>,
	more: readonly Action[],
): Action[] {
	const {match, node, advice} = controller.snapshot();
	const {coach} = match.game;
	const redo = action('r', 'redo', () => controller.redo());
	const step = typeof advice === 'object' ? advice.step : undefined;
	const help = [
		...(coach.check ? [action('c', 'check', () => controller.check(draft))] : []),
		action('t', step === undefined || step === 2 ? 'hint' : 'more', () => controller.hint(0)),
	];
	const usual: Action[] = [
		{keys: [], label: ['←↑↓→', verbs.arrows]},
		vital({keys: ['enter'], label: ['Enter', verbs.enter], run: () => press('enter')}),
		node.children.length > 0 ? redo : unlisted(redo),
		action('u', 'undo', () => controller.undo()),
		...(coach.noDecision?.(node.view) === undefined ? help : help.map(unlisted)),
	];
	return [...usual.filter(({keys}) => !more.some(one => one.keys[0] === keys[0])), ...more];
}
