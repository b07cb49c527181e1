import type {Controller} from '../../match/controller.js';
import {seatsOf} from '../../match/match.js';
import type {Controls, Kit} from '../boards/kit.js';
import type {Action} from '../components/key-bar.js';

/** Where the player can go from a match. */
export type Ways = Readonly<
	Record<'again' | 'rematch' | 'swap' | 'review' | 'help' | 'menu' | 'decline' | 'quit', () => void>
>;

function action(key: string, use: string, run: () => void): Action {
	return {keys: [key], label: [key, use], run};
}

const vital = (one: Action): Action => ({...one, vital: true});
const unlisted = (one: Action): Action => ({...one, label: undefined});

function whilePlaying(
	controller: Controller,
	{verbs}: Kit,
	{draft, press}: Controls<unknown>,
	ways: Ways,
): Action[] {
	const {match, undone} = controller.snapshot();
	const redo = action('r', 'redo', () => controller.redo());
	return [
		{keys: [], label: ['←↑↓→', verbs.arrows]},
		vital({keys: ['enter'], label: ['Enter', verbs.enter], run: () => press('enter')}),
		undone.length > 0 ? redo : unlisted(redo),
		action('u', 'undo', () => controller.undo()),
		...(match.game.secretive ? [action('c', 'check', () => controller.check(draft))] : []),
		action('t', 'hint', () => controller.hint()),
		unlisted(action('n', 'new', ways.again)),
		vital(action('?', 'help', ways.help)),
	];
}

function afterwards(controller: Controller, ways: Ways): Action[] {
	const {match} = controller.snapshot();
	const twoPeople = seatsOf(match).every(player => player === 'human');
	return [
		...(twoPeople ? [] : [action('s', 'swap sides', ways.swap)]),
		...(match.game.secretive
			? [vital(action('y', 'again', ways.again)), vital(action('n', 'no', ways.decline))]
			: [action('m', 'rematch', ways.rematch), vital(action('n', 'new', ways.again))]),
		action('u', 'undo', () => controller.undo()),
		vital(action('v', 'review', ways.review)),
		unlisted(action('?', 'help', ways.help)),
		unlisted(action('q', 'quit', ways.quit)),
	];
}

/** What the keys do in a match, apart from the board's own. */
export function actionsOf(
	controller: Controller,
	kit: Kit,
	controls: Controls<unknown>,
	ways: Ways,
): Action[] {
	const over = controller.snapshot().turn === undefined;
	return [
		...(over ? afterwards(controller, ways) : whilePlaying(controller, kit, controls, ways)),
		vital({keys: ['escape'], label: ['Esc', 'menu'], run: ways.menu}),
	];
}
