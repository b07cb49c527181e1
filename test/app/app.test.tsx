import {mkdirSync, writeFileSync} from 'node:fs';
import {Readable} from 'node:stream';
import {expect, test, vi} from 'vitest';
import {Review} from '../../source/analysis/review.js';
import {replayLines} from '../../source/app/ending-text.js';
import {AnalysisFlow} from '../../source/app/flows/analysis.js';
import {PlayFlow} from '../../source/app/flows/play.js';
import {refuse} from '../../source/common/refusal.js';
import {person} from '../../source/games/seats.js';
import {fromPosition, replay} from '../../source/match/match.js';
import {Dialogue} from '../../source/plain/dialogue.js';
import {PlainFrontEnd} from '../../source/plain/front-end.js';
import {Store} from '../../source/storage/store.js';
import {show} from '../support/app.js';
import {engine, example, matchOf, playedBy, saveIn} from '../support/matches.js';
import {scratch} from '../support/scratch.js';
import {folderWith, menu, newApp, playing, settle, silent} from '../support/session.js';

const rated = matchOf('maxit', {size: '5', start: 'fair', opponent: 'greedy'});

function opened(first, options) {
	const app = newApp(options);
	app.open(first(app));
	const run = (id, invocation) =>
		app.run(
			app.snapshot().actions.find(action => action.id === id),
			invocation,
		);
	return {app, run, now: app.snapshot};
}

test('one entry gives an action to both front ends and to their help', async () => {
	const waves = [];
	class Waving extends PlayFlow {
		screen() {
			const screen = super.screen();
			const wave = {
				id: 'wave',
				keys: ['z'],
				words: ['wave'],
				label: 'say hello',
				run: ({word}) => waves.push(word),
			};
			return {...screen, actions: [...screen.actions, wave]};
		}
	}

	const screen = await show(app => new Waving(app, rated), {columns: 100});
	expect(screen.text.split('\n').at(-1)).toContain('z say hello');
	await screen.press('z', '?');
	expect(screen.text).toMatch(/z {12}say hello/);

	let out = '';
	const app = newApp({fullScreen: null});
	const input = Readable.from(['help\nwave\nquit\n']);
	const frontEnd = new PlainFrontEnd({app, dialogue: new Dialogue({input, write: text => (out += text)})});
	app.open(new Waving(app, rated));
	await frontEnd.run();
	expect(out).toMatch(/Also: .*, wave, /);
	expect(waves).toEqual([undefined, 'wave']);
});

test('a question stays until it is answered, and only yes carries it out', async () => {
	const {run, now} = opened(playing(rated));
	run('hint');
	expect(now().overlay).toEqual({kind: 'question', text: 'A hint makes this game unrated. Go ahead?'});
	expect(now().actions.flatMap(({keys}) => keys)).toEqual(['y', 'n', 'escape', 'q']);
	run('no');
	expect([now().overlay, now().screen.play.match.assisted]).toEqual([undefined, false]);
	run('hint');
	run('yes');
	expect([now().overlay, now().screen.play.match.assisted]).toEqual([undefined, true]);
	await settle();
	run('hint');
	expect(now().overlay).toBeUndefined();
});

test('a question lapses when the game ends under it', async () => {
	const match = matchOf('maxit', {board: '9 1\n. .', opponent: 'greedy'}, ['a1']);
	const {app, run, now} = opened(playing(match, {}));
	run('resign');
	expect(now().overlay.kind).toBe('question');
	while (!now().screen.outcome) await app.changed();
	expect([now().overlay, now().screen.play.match.resigned]).toEqual([undefined, undefined]);
});

test('a complaint goes when the position changes', async () => {
	const {app, now} = opened(playing(matchOf('maxit', {board: example, opponent: 'greedy'}, ['a1'])));
	app.attempt(() => now().screen.take('a2'));
	expect(now().complaint.words).toBe("It is the computer's turn.");
	while (now().busy) await app.changed();
	expect(now().complaint).toBeUndefined();
});

test('a refusal that arrives after the player has gone elsewhere is dropped', async () => {
	const {app, now} = opened(menu);
	app.whenReady(async () => refuse('Too late.'));
	now().screen.take('stats');
	await settle();
	expect(now()).toMatchObject({screen: {kind: 'stats'}, complaint: undefined});
});

test('a game from a position is followed by that position again', async () => {
	const {game, deal} = matchOf('maxit', {board: '9 1\n. .'});
	const position = fromPosition(game, game.start(deal.setup), person);
	const {app, run, now} = opened(
		opening => new AnalysisFlow(opening, new Review(position, opening.session.engine)),
	);
	run('replay');
	now().screen.take('a1');
	while (!now().screen.outcome) await app.changed();
	run('review');
	expect(now().screen.review.steps).toHaveLength(2);
	run('back');
	run('yes');
	expect(now().screen.play).toMatchObject({
		match: {kind: 'position', moves: []},
		node: {view: replay(position).view},
	});
});

test('a check on the analysis board waits for the engine', () => {
	const match = matchOf('mastermind', {}, ['1122']);
	const {run, now} = opened(app => new AnalysisFlow(app, new Review(match, silent)));
	run('check', {argument: '1234'});
	expect(now().complaint.words).toBe('The coach is still thinking.');
});

test('the history takes keys while it is being read, and Stats can be left while it grades', async () => {
	const folder = folderWith(
		...['a', 'b', 'c', 'd', 'e'].map(seed => playedBy('greedy', matchOf('maxit', {seed}))),
	);
	const {run, now} = opened(menu, {folder});
	now().screen.take('history');
	now().screen.moveTo(3);
	run('find', {argument: 'maxit'});
	expect(now().screen).toMatchObject({items: undefined, at: 0});
	run('back');
	run('back');
	now().screen.take('stats');
	const {flow} = now();
	run('back');
	await vi.waitUntil(() => flow.screen().pages[0].stats);
	await settle();
	expect([now().screen.kind, flow.screen().busy]).toEqual(['menu', true]);
});

test('the history deletes the game that it asked about, though another window has saved one since', async () => {
	const played = playedBy('greedy', matchOf('maxit', {opponent: 'greedy'}));
	const folder = folderWith(played);
	const grading = Promise.withResolvers();
	const slowEngine = async (...job) => grading.promise.then(async () => engine(...job));
	const {app, run, now} = opened(menu, {folder, engine: slowEngine});
	now().screen.take('history');
	while (!now().screen.items) await app.changed();
	await settle();
	run('delete');

	const otherWindow = new Store(folder, () => undefined);
	const begun = saveIn(otherWindow, matchOf('tictactoe', {}, ['1 1']));
	otherWindow.flush();
	grading.resolve();
	while (now().screen.items.length < 2) await app.changed();
	run('yes');
	while (now().screen.items.length > 1) await app.changed();
	expect(now().screen.items[0].entry.id).toBe(begun.id);
});

test('Continue says so if its only game turns out to be damaged', () => {
	const folder = scratch();
	mkdirSync(`${folder}/unfinished`);
	writeFileSync(`${folder}/unfinished/1.json`, '{');
	const {run, now} = opened(menu, {folder});
	run('accept');
	expect(now().complaint.words).toBe('There is no unfinished game.');
});

test('a seed that no shell on Windows could be given has no command', () => {
	const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
	expect(replayLines(matchOf('maxit', {seed: '%PATH%'}))).toEqual([]);
	platform.mockRestore();
});

test('a hint that arrives after the last move does not end the game a second time', async () => {
	const replies = [];
	const heldEngine = async () => new Promise(reply => replies.push(reply));
	const {app, run, now} = opened(playing(matchOf('maxit', {board: '9 .\n. 1'}), {}), {engine: heldEngine});
	run('hint');
	now().screen.take('a1');
	replies[0]([{move: 'a1', value: 9, exact: true, line: ['a1']}]);
	await settle();
	expect(app.session.ring).toHaveBeenCalledOnce();
});
