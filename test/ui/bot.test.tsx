import {expect, test} from 'vitest';
import {SetupFlow} from '../../source/app/flows/setup.js';
import {Refusal} from '../../source/common/refusal.js';
import {findGame} from '../../source/games/registry.js';
import {Forfeit} from '../../source/match/players.js';
import {Store} from '../../source/storage/store.js';
import {show, showMatch} from '../support/app.js';
import {keys} from '../support/keys.js';
import {example, matchOf, saveIn} from '../support/matches.js';
import {menu} from '../support/session.js';
import {scratch} from '../support/scratch.js';

const {enter} = keys;
const against = moves => matchOf('maxit', {board: example, opponent: 'bot'}, moves);

test('a bot that forfeits loses, and the reason stays on the screen and after it', async () => {
	const move = async () => Promise.reject(new Forfeit('The bot forfeits: it died.'));
	const screen = await showMatch(against([]), {botFor: () => ({move}), frameMs: 60_000});
	await screen.press('b2', enter);
	await screen.until(/You win[^]*The bot forfeits: it died\./);
	expect(screen.app.keepsakes.get('forfeit')).toEqual(['The bot forfeits: it died.']);
	expect(screen.store.latest('finished', 1)[0]).toMatchObject({moves: ['b2'], resigned: 1, assisted: true});
});

test('a saved game against a bot does not open without one', async () => {
	const folder = scratch();
	const store = new Store(folder, () => undefined);
	saveIn(store, against(['b2', 'b1']));
	store.flush();
	function botFor() {
		throw new Refusal('Name its program.');
	}

	const screen = await show(menu, {folder, botFor});
	await screen.press(enter);
	await screen.until(/Continue[^]*Name its program\./);
});

test('the set-up screen keeps the bot, and offers no other opponent', async () => {
	const botFor = () => ({move: async () => ({move: '0,0', proven: false})});
	const screen = await show(app => new SetupFlow(app, findGame('tictactoe'), {opponent: 'bot'}), {botFor});
	expect(screen.text).not.toContain('Opponent');
	await screen.press(enter, enter);
	await screen.until('Computer plays 0 0');
});
