import {tidyName, unnamed} from '../../../friends/name.js';
import type {App} from '../../app.js';
import type {Flow} from '../../flow.js';
import type {Session} from '../../session.js';
import {QuestionFlow} from './question.js';

/** How the player is asked for their name. */
export const nameQuestion = 'What should friends call you?';

/** What friends know the player as. */
export function nameIn({store}: Session): string {
	return store.preferences.name() ?? unnamed;
}

/** Asks for the player's name, keeps it, and goes on. */
export function nameFlow(app: App, goOn: () => void): Flow {
	return new QuestionFlow(app, {
		heading: nameQuestion,
		paragraphs: ['It goes with the games that you send, and nowhere else.'],
		field: 'Your name',
		take(text) {
			app.session.store.preferences.rememberName(tidyName(text));
			goOn();
		},
	});
}

/** A flow that needs the player's name, after the question if that is still to be asked. A script is never asked. */
export function withName(app: App, next: () => Flow): Flow {
	const {store, saving} = app.session;
	if (!saving || store.preferences.name() !== undefined) return next();
	return nameFlow(app, () => app.replace(next()));
}
