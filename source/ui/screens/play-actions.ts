import type {Controller} from '../../match/controller.js';
import type {Controls, GameUi} from '../boards/game-ui.js';
import type {Action} from '../components/key-bar.js';

/** Where the player can go from a match. */
export type Ways = Readonly<
	Record<'again' | 'rematch' | 'swap' | 'review' | 'help' | 'menu' | 'stop' | 'undo' | 'resign', () => void>
>;

function action(key: string, use: string, run: () => void): Action {
	return {keys: [key], label: [key, use], run};
}

const vital = (one: Action): Action => ({...one, vital: true});
const unlisted = (one: Action): Action => ({...one, label: undefined});

function whilePlaying(
	controller: Controller,
	{verbs}: GameUi,
	{draft, press}: Controls<unknown>,
	ways: Ways,
): Action[] {
	const {match, node} = controller.snapshot();
	const {coach} = match.game;
	const redo = action('r', 'redo', () => controller.redo());
	const advice = [
		...(coach.check ? [action('c', 'check', () => controller.check(draft))] : []),
		action('t', 'hint', () => controller.hint()),
	];
	return [
		{keys: [], label: ['←↑↓→', verbs.arrows]},
		vital({keys: ['enter'], label: ['Enter', verbs.enter], run: () => press('enter')}),
		node.children.length > 0 ? redo : unlisted(redo),
		action('u', 'undo', ways.undo),
		...(coach.noDecision?.(node.view) === undefined ? advice : advice.map(unlisted)),
		{keys: ['ctrl-r'], run: ways.resign},
		vital(action('?', 'help', ways.help)),
	];
}

function afterwards(controller: Controller, ways: Ways): Action[] {
	const {match} = controller.snapshot();
	return [
		action('u', 'undo', ways.undo),
		action('s', 'swap sides', ways.swap),
		...(match.game.capabilities.offersRematch ? [action('m', 'rematch', ways.rematch)] : []),
		vital(action('y', 'again', ways.again)),
		unlisted(action('n', 'no', ways.stop)),
		...(match.moves.length > 0 ? [vital(action('v', 'review', ways.review))] : []),
		unlisted(action('?', 'help', ways.help)),
	];
}

/** What the keys do in a match, apart from the board's own. */
export function actionsOf(
	controller: Controller,
	ui: GameUi,
	controls: Controls<unknown>,
	ways: Ways,
): Action[] {
	return [
		...(controller.snapshot().result
			? afterwards(controller, ways)
			: whilePlaying(controller, ui, controls, ways)),
		{keys: ['ctrl-n'], run: ways.again},
		vital({keys: ['escape'], label: ['Esc', 'menu'], run: ways.menu}),
	];
}
