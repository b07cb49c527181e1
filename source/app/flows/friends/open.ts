import {refuse} from '../../../common/refusal.js';
import {parseGameCode} from '../../../friends/code/game-code.js';
import {openingOf} from '../../../friends/code/opening.js';
import {isInvitation} from '../../../friends/pasted.js';
import type {App} from '../../app.js';
import type {Flow} from '../../flow.js';
import {PlayFlow, type PlayOptions} from '../play.js';
import {joinFlow} from './lobby.js';
import {nameIn, withName} from './name.js';
import {QuestionFlow} from './question.js';
import {ResultsFlow} from './results.js';
import {StrangerFlow} from './stranger.js';
import {TurnsFlow, turnsFlow} from './turns.js';

/** The flow that a game code leads to. Rejects with a `Refusal`. */
export async function codeFlow(app: App, text: string, options: PlayOptions): Promise<Flow> {
	const {session} = app;
	if (isInvitation(text)) refuse('That is an invitation to a live game; use it with: maxit join');
	const shared = parseGameCode(text);
	const opening = await openingOf(shared, {saves: session.store, deal: session.deal, name: nameIn(session)});
	switch (opening.kind) {
		case 'challenge':
			return new PlayFlow(app, opening.match, options);
		case 'results':
			return new ResultsFlow(app, shared, opening.own);
		case 'turn':
			return withName(app, () => turnsFlow(app, opening.match, options));
		case 'stranger':
			return new StrangerFlow(app, opening, options);
		case 'known':
			return withName(app, () => new TurnsFlow(app, opening.match, {...options, remark: opening.remark}));
	}
}

/** Opens what a friend sent, in place of all but the menu. */
export function openPasted(app: App, text: string, {direct}: PlayOptions = {}): void {
	const options = {direct, pasted: true};
	app.whenReady(
		async () => (isInvitation(text) ? joinFlow(app, text, options) : codeFlow(app, text, options)),
		flow => app.openFromMenu(flow),
	);
}

/** Asks for what a friend sent, and opens it. */
export function pasteFlow(app: App, options?: PlayOptions): Flow {
	const open = (text: string): void => openPasted(app, text, options);
	return new QuestionFlow(app, {
		heading: 'Paste what your friend sent',
		paragraphs: ['The whole message will do.'],
		field: 'Code',
		take: open,
		paste: open,
	});
}
