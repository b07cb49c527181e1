import {expect, test} from 'vitest';
import {hostAnew} from '../../source/app/flows/friends/links.js';
import {gameMessage} from '../../source/friends/live/game-message.js';
import {findGame} from '../../source/games/registry.js';
import {show} from '../support/app.js';
import {keys} from '../support/keys.js';
import {menu, newApp} from '../support/session.js';
import {entriesIn, withFriend} from './support.js';
import {eventually, invitationIn, puppetGuest, puppetHost} from './wire.js';

async function atMenu(name) {
	const screen = await show(menu);
	screen.store.preferences.rememberName(name);
	return screen;
}

/** Ann in the lobby of a game, which she chose from the menu. */
async function hosting(title) {
	const ann = await atMenu('Ann');
	for (const item of ['Friend', 'Live', title]) await ann.click(item);
	await ann.press('\r');
	await ann.until('Send your friend this line');
	const [line] = ann.copy.mock.lastCall;
	return Object.assign(ann, {line, invitation: invitationIn(line)});
}

async function atOneTable(title) {
	const [ann, bob] = [await hosting(title), await atMenu('Bob')];
	await bob.paste(ann.line);
	await bob.until('Waiting for Ann…');
	await ann.until('with Bob');
	return [ann, bob];
}

test('a game starts with one paste, and the line stays up while it is reviewed', async () => {
	const [ann, bob] = await atOneTable('Tic-tac-toe');
	expect(ann.text + bob.text).not.toMatch(/hint|undo/);
	await bob.press('\r');
	expect(bob.text).not.toContain("It is Ann's turn.");
	await bob.press('\r');
	expect(bob.text).toContain("It is Ann's turn.");
	for (const [index, move] of ['00', '01', '10', '11', '20'].entries()) {
		const mover = [ann, bob][index % 2];
		await mover.until('Your move');
		await mover.press(move, '\r');
	}

	await ann.until('★ You win');
	await bob.until('Ann wins');
	await bob.press('y', 'v');
	await bob.until('REVIEW');
	await ann.until('Bob wants a rematch.');
	await ann.press('y');
	await ann.until(/1-0 in games[^]*Waiting for Bob…/);
	await bob.press(keys.escape);
	await bob.until(/0-1 in games[^]*Your move/);
	await bob.press('\u0012', 'y');
	await ann.until('You lead 2 to 0 in games.');
	await ann.press('n');
	await bob.until('Ann has left.');
	expect(bob.text).not.toMatch(/rematch|Play again/);
});

test('either side can go to the menu, and continue from there', async () => {
	const [ann, bob] = await atOneTable('Mastermind');
	await ann.press('1111\r');
	await bob.until(/\? +\? +\? +\?.*\n[^]*Your guess/);
	await bob.press(keys.escape);
	await ann.until('Bob has left.');
	await ann.press('z');
	expect(ann.copy.mock.lastCall).toEqual([ann.line]);
	await ann.press(keys.escape, keys.escape, '\r');
	await ann.until('Host again');
	await ann.press('\r');
	await ann.until('Waiting for Bob, to carry on your game of Mastermind.');
	await bob.press('\r');
	await bob.until('Join again');
	await bob.press('\r');
	await bob.until('Your guess');
	await bob.press('2222\r');
	await ann.until('Your guess');
});

test('a guest hears why there is no connection, and a host that is cancelled lets nobody in', async () => {
	const [ann, bob] = [await hosting('Maxit'), await atMenu('Bob')];
	await ann.press(keys.escape);
	await bob.paste(ann.line);
	await bob.until(/No connection[^]*firewall[^]*By turns/);
	await bob.press(keys.escape);
	expect(bob.text).toContain('Puzzles');
	expect(await entriesIn(ann.store.folder)).toEqual([]);
});

test('a host that breaks the rules sends the guest back to the menu, which says why', async () => {
	const [host, bob] = [await puppetHost(), await atMenu('Bob')];
	await bob.paste(host.word);
	const eve = await host.guest();
	const game = gameMessage(await withFriend('tictactoe'), 'Eve', false);
	eve.send(game, {...game, moves: ['9,9']});
	await bob.until(/Continue[^]*it broke the rules/);
});

test('what arrives after a side has left changes nothing', async () => {
	const [host, bob] = [await puppetHost(), await atMenu('Bob')];
	await bob.paste(host.word);
	const puppet = await host.guest();
	puppet.send(gameMessage(await withFriend('tictactoe'), 'Eve', false));
	bob.app.quit();
	await bob.app.saidGoodbye();
	expect(await entriesIn(bob.store.folder)).toEqual([]);

	const ann = await hosting('Tic-tac-toe');
	const eve = await puppetGuest(ann.invitation);
	eve.send({type: 'resign', id: eve.game.id});
	ann.app.quit();
	await ann.app.saidGoodbye();
	await eventually(async () =>
		expect(await entriesIn(ann.store.folder)).toMatchObject([{result: undefined}]),
	);
});

test('a host that is closed as it starts shows no invitation', async () => {
	const link = await hostAnew(newApp().session, findGame('tictactoe'), {});
	await Promise.all([link.start('Ann'), link.close()]);
	expect(link.snapshot().line).toBeUndefined();
});
