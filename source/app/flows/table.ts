// What games and exercises have in common.
import {setTimeout as sleep} from 'node:timers/promises';
import {Controller, type ControllerOptions} from '../../match/controller.js';
import type {Match} from '../../match/match.js';
import {isRated} from '../../records/rating.js';
import {checkAction, type Action} from '../action.js';
import type {TableScreen} from '../screen.js';
import type {Session} from '../session.js';

/** A controller that plays a match at the session's pace. Throws a `Refusal` if the match needs a bot that is not there. */
export function controllerFor(
	match: Match,
	session: Session,
	options: Partial<ControllerOptions>,
): Controller {
	const {engine, fullScreen} = session;
	const pause = fullScreen && (async (): Promise<void> => sleep(fullScreen.replyMs));
	return new Controller(match, {engine, pause, bot: session.botFor(match), ...options});
}

/** The question to ask before some help, if it would cost the game its rating. */
function costOf(help: string, controller: Controller, {saving}: Session): Action['confirm'] {
	const {match, result} = controller.snapshot();
	if (!saving || result || match.kind === 'position' || !isRated(match, match.deal.choices)) return undefined;
	return () => `${help} makes this game unrated. Go ahead?`;
}

/** Takes back a person's last decision. */
export function undoAction(controller: Controller, session: Session): Action {
	return {
		id: 'undo',
		keys: ['u'],
		words: ['undo'],
		label: 'undo',
		unavailable: controller.canUndo() ? undefined : 'There is nothing to undo.',
		confirm: costOf('An undo', controller, session),
		run: () => controller.undo(),
	};
}

/** Gives the game up. */
export function resignAction(run: () => void): Action {
	return {
		id: 'resign',
		keys: ['ctrl-r'],
		words: ['resign'],
		label: 'resign',
		bar: 'hidden',
		// A key can be pressed by a slip, but a whole word is meant.
		confirm: ({word}) => (word === undefined ? 'Resign this game? It counts as a loss.' : undefined),
		run,
	};
}

/** What can be done, beside moving, while a match is being played. */
export function playingActions(controller: Controller, session: Session): Action[] {
	const {match, advice} = controller.snapshot();
	const noAdvice = controller.whyNoAdvice();
	const hasMore = typeof advice === 'object' && (advice.step === 'nudge' || advice.step === 'move');
	const check = checkAction({
		unavailable: noAdvice,
		confirm: costOf('A check', controller, session),
		run: ({argument}) => controller.check(argument),
	});
	return [
		undoAction(controller, session),
		{
			id: 'redo',
			keys: ['r'],
			words: ['redo'],
			label: 'redo',
			unavailable: controller.canRedo() ? undefined : 'There is nothing to redo.',
			run: () => controller.redo(),
		},
		{
			id: 'hint',
			keys: ['t'],
			words: ['nudge', 'hint'],
			label: hasMore ? 'more' : 'hint',
			help: 'hint; again for more',
			unavailable: noAdvice,
			confirm: costOf('A hint', controller, session),
			run: ({word}) => controller.hint(word === 'hint' ? 'move' : 'nudge'),
		},
		...(match.game.coach.check ? [check] : []),
		resignAction(() => controller.resign()),
	];
}

/** The parts of a table that follow from its match alone. */
export function tableOf(
	controller: Controller,
): Pick<TableScreen, 'kind' | 'play' | 'help' | 'subject' | 'busy'> {
	const play = controller.snapshot();
	const {view} = play.node;
	return {
		kind: 'table',
		play,
		help: play.match.game.wording.rules(view),
		subject: view,
		busy: play.mover === 'computer' || play.advice === 'coming',
	};
}
