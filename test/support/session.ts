import {setImmediate} from 'node:timers/promises';
import {onTestFinished, vi} from 'vitest';
import {Review} from '../../source/analysis/review.js';
import {App} from '../../source/app/app.js';
import {dealer} from '../../source/app/dealer.js';
import {AnalysisFlow} from '../../source/app/flows/analysis.js';
import {MenuFlow} from '../../source/app/flows/menu.js';
import {PlayFlow} from '../../source/app/flows/play.js';
import {Store} from '../../source/storage/store.js';
import {engine as inlineEngine, saveIn} from './matches.js';
import {scratch} from './scratch.js';

/** Lets promises, effects and renders run. */
export async function settle() {
	for (let turn = 0; turn < 6; turn++) await setImmediate();
}

/** An app with no flow open yet, on a scratch folder and the engine of this thread. */
export function newApp({
	folder = scratch(),
	engine = inlineEngine,
	botFor = () => undefined,
	notify = () => undefined,
	resultMs = 60_000,
	fullScreen = {replyMs: 0, resultMs},
} = {}) {
	const store = new Store(folder, notify);
	const deal = dealer('seed', {engine, notify, played: async () => store.entries()});
	const app = new App({
		store,
		engine,
		deal,
		botFor,
		ring: vi.fn(),
		copy: vi.fn(),
		network: {listen: '127.0.0.1'},
		saving: true,
		fullScreen: fullScreen ?? undefined,
	});
	onTestFinished(() => {
		app.quit();
		store.flush();
	});
	return app;
}

/** A data folder that holds these matches. */
export function folderWith(...matches) {
	const folder = scratch();
	const store = new Store(folder, () => undefined);
	for (const match of matches) saveIn(store, match);
	store.flush();
	return folder;
}

/** First flows, as the command line would open them. */
export const menu = app => new MenuFlow(app);
export const playing =
	(match, options = {direct: true}) =>
	app =>
		new PlayFlow(app, match, options);
export const reviewing = match => app => new AnalysisFlow(app, new Review(match, app.session.engine));

/** An engine that never answers. */
export const silent = async () => new Promise(() => undefined);
