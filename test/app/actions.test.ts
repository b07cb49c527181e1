import {expect, test} from 'vitest';
import {isOffered} from '../../source/app/action.js';
import {pick, seeded} from '../../source/common/random.js';
import {findAction} from '../../source/plain/words.js';
import {bindingOf} from '../../source/ui/bindings.js';
import {matchOf, playedBy} from '../support/matches.js';
import {folderWith, menu, newApp, settle} from '../support/session.js';

/** What each step of some random walks through the app had on show, and the refusals of actions that were on offer. */
const seen = [];
const refused = [];

function moveFor({play, review, view = play.node.view}, random) {
	const {game} = play?.match ?? review.match;
	if (game.legalMoves) return pick(game.legalMoves(view), random);
	return view.phase === 'guess' ? '1234'.slice(0, view.shape.pegs) : '0,1';
}

/** Does something that a player could. Most games are cut short, so that their ends are reached. */
function step(app, random) {
	const {screen, actions, overlay} = app.snapshot();
	const {take, kind} = screen;
	if (kind === 'setup') screen.change({size: '3', colours: '4'});
	if (!overlay && take && random(3) === 0) {
		const text = screen.items
			? (pick(screen.items, random)?.id ?? '1')
			: kind === 'report' || kind === 'card'
				? '1'
				: moveFor(screen, random);
		if (text !== undefined && text !== 'quit') app.attempt(() => take(text));
		return;
	}

	const action = pick(
		actions.filter(({id}) => id !== 'quit'),
		random,
	);
	if (action.id === 'back' && random(2) === 0) return;
	app.run(action);
	const {complaint} = app.snapshot();
	if (complaint && isOffered(action)) refused.push([kind, action.id, complaint.words]);
}

const starts = ['maxit', 'mastermind', 'tictactoe', 'puzzle', 'daily', 'friend', 'history', 'stats'];

/** No friend ever comes, so there is no waiting for one. */
const isWorking = ({busy, ended, screen}) => busy && !ended && !screen.awaits;

async function walk(fullScreen, seed) {
	const finished = playedBy('random', matchOf('maxit', {opponent: 'random'}));
	const folder = folderWith(finished, matchOf('tictactoe', {}, ['1 1']));
	const app = newApp({fullScreen, folder});
	const random = seeded(seed, 'walk');
	for (let count = 0; count < 20 * starts.length; count++) {
		if (count % 20 === 0) {
			app.openFromMenu(menu(app));
			app.snapshot().screen.take(starts[count / 20]);
		}

		await settle();
		while (isWorking(app.snapshot())) await app.changed();
		if (app.snapshot().ended) return;
		seen.push(app.snapshot());
		step(app, random);
	}
}

test('random walks reach every screen and every action', async () => {
	for (const seed of 'abc') for (const fullScreen of [undefined, null]) await walk(fullScreen, seed);
	const sorted = values => [...new Set(values)].sort().join(' ');
	expect(sorted(seen.map(({screen}) => screen.kind))).toBe(
		'analysis card history list menu report setup stats table',
	);
	expect(sorted(seen.flatMap(({actions}) => actions.map(({id}) => id)))).toBe(
		'accept analyse back check delete end find help hint mistakes new no quit redo replay resign review share start swap undo why yes',
	);
});

test('a key has one meaning, on every screen', () => {
	const meanings = new Map();
	for (const {id, keys} of seen.flatMap(({actions}) => actions))
		for (const key of keys) meanings.set(key, (meanings.get(key) ?? new Set()).add(id));
	expect([...meanings].filter(([, ids]) => ids.size > 1)).toEqual([]);
	expect(meanings.size).toBeGreaterThan(20);
});

test('every action can be reached by a key and by a word', () => {
	expect.hasAssertions();
	for (const {actions} of seen) {
		const bindings = actions.map(action => bindingOf(action, action.run));
		for (const action of actions) {
			expect(bindings.find(({keys}) => keys.includes(action.keys[0])).run).toBe(action.run);
			for (const word of [action.words[0], ...(action.aliases ?? [])])
				expect(findAction(word, actions)[0]).toBe(action);
		}
	}
});

test('no key of a board is taken by an action', () => {
	expect.hasAssertions();
	for (const {screen, overlay, actions} of seen) {
		const game = (screen.play ?? screen.review)?.match.game;
		if (!game || !screen.take || overlay) continue;
		const typed = game.hidesSecret ? /^[\dxo-]$/ : /^[a-l\d]$/;
		expect(actions.flatMap(({keys}) => keys).filter(key => typed.test(key))).toEqual([]);
	}
});

test('an action that is on offer is never refused', () => {
	expect(seen.length).toBeGreaterThan(0);
	expect(refused).toEqual([]);
});
