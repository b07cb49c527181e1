// Programs that are not maxit, with and without the key.
import {once} from 'node:events';
import {readdirSync} from 'node:fs';
import {connect} from 'node:tls';
import {describe, expect, test} from 'vitest';
import {gameMessage} from '../../source/friends/live/game-message.js';
import {newKey} from '../../source/friends/live/invitation.js';
import {formatMessage} from '../../source/friends/live/messages.js';
import {mostStrangers, reach} from '../../source/friends/live/network.js';
import {begin, hosting, joining} from './players.js';
import {entriesIn, expectOneGame, withFriend} from './support.js';
import {caller, dial, eventually, loopback, puppetGuest, puppetHost} from './wire.js';

const lines = (...messages) => messages.map(message => formatMessage(message)).join('');
const hello = {type: 'hello', name: 'Eve', token: newKey()};

/** The real friend joins and moves first, and the game ends well for both. */
async function expectUnspoiled(ann) {
	const bob = joining(ann);
	const [{out, code}] = await Promise.all([ann.finish('resign', 'n'), bob.finish('1 1', 'n')]);
	expect([code, out]).toEqual([0, expect.stringContaining('Bob wins by resignation.')]);
	await expectOneGame([bob.folder, ann.folder], ['1,1']);
}

describe('a guest with the key', () => {
	test.each([
		['a move off the board', ({id}) => lines({type: 'move', id, ply: 0, move: '7 7'}), 'rules'],
		['a move with the wrong number', ({id}) => lines({type: 'move', id, ply: 3, move: '1 1'}), 'rules'],
		['a rematch before the end', ({id}) => lines({type: 'again', id}), 'rules'],
		['a game of its own', game => lines(game), 'message'],
		['a second hello', () => lines(hello), 'message'],
		['another version', () => '{"version":2,"type":"ping"}\n', 'version'],
		['a flood', () => lines({type: 'ping'}).repeat(5000), 'rate'],
		['a huge message', () => 'x'.repeat(5_000_000), 'size'],
		['escape codes', () => '\u001B[2J\u001B]52;c;eA==\u0007\n', 'message'],
	])('that sends %s is refused, and spoils nothing', async (_, textFor, fault) => {
		const ann = await hosting('tictactoe --play-as o');
		const eve = await puppetGuest(ann.invitation);
		eve.write(textFor(eve.game));
		expect(await eve.next('refuse')).toMatchObject({fault});
		await ann.hears("Eve's program was refused: ");
		await expectUnspoiled(ann);
		expect(ann.out).not.toContain('\u001B');
	});

	test('that does not say who it is gets no game, and the host goes on waiting', async () => {
		const ann = await hosting('tictactoe --play-as o');
		const eve = await caller(ann.invitation);
		eve.send({type: 'resign', id: '0'.repeat(12)});
		await ann.hears('A program with the invitation was refused: it sent something that is no message.');
		await eve.closed;
		expect(eve.text).not.toContain('game');
		const idlers = [];
		for (let count = 0; count < 10; count++) idlers.push(await caller(ann.invitation));
		expect(await idlers[0].next('refuse')).toMatchObject({fault: 'rate'});
		await expectUnspoiled(ann);
	});

	test('has a name that stays text', async () => {
		const ann = await hosting('tictactoe');
		await puppetGuest(ann.invitation, {name: '\u001B[2J\u009B\u202EEve\nHuman wins'.repeat(9)});
		await ann.hears('with [2JEve Human wins[2J\n');
		await ann.finish('quit');
	});

	test("can't move for the host, and the host hears if it hangs up", async () => {
		const ann = await hosting('tictactoe');
		const eve = await puppetGuest(ann.invitation);
		eve.send({type: 'move', id: eve.game.id, ply: 0, move: '1 1'});
		expect(await eve.next('refuse')).toMatchObject({fault: 'rules'});
		const next = await puppetGuest(ann.invitation);
		expect(next.game.moves).toEqual([]);
		next.send({type: 'refuse', fault: 'version'});
		await ann.hears("Eve's program hung up: you have different versions of maxit; update both.");
		await ann.finish('quit');
	});

	test('is the only one while it is there, and for good once it has moved', async () => {
		const ann = await hosting('tictactoe --play-as o');
		const eve = await puppetGuest(ann.invitation);
		const expectTaken = async () =>
			expect((await joining(ann).ended).err).toContain('the game already has its guest');
		await expectTaken();
		eve.send({type: 'move', id: eve.game.id, ply: 0, move: '1 1'});
		await eve.next('game');
		const twin = await puppetGuest(ann.invitation, {token: eve.token});
		expect(await eve.next('refuse')).toMatchObject({fault: 'replaced'});
		twin.drop();
		await ann.hears('Eve is away.');
		await expectTaken();
		await ann.finish('quit');
		const again = await hosting('', {folder: ann.folder});
		await expectTaken();
		await again.finish('quit');
	});

	test("is forgiven what crossed with the host's news", async () => {
		const ann = await hosting('tictactoe --play-as o', {terminal: true});
		const eve = await puppetGuest(ann.invitation);
		const {id} = eve.game;
		ann.type('resign', 'y', 'y');
		expect(await eve.next('game')).toMatchObject({resigned: 1});
		expect(await eve.next('game')).toMatchObject({again: true});
		const [seen, again] = [
			{type: 'seen', id},
			{type: 'again', id},
		];
		eve.send({type: 'move', id, ply: 0, move: '1 1'}, {type: 'resign', id}, seen, seen, again, again);
		const rematch = await eve.next('game');
		expect(rematch).toMatchObject({moves: [], seat: 1, wins: [1, 0]});
		eve.send(again, {type: 'resign', id: rematch.id});
		await ann.hears('It is 1 to 1 in games.');
		await ann.finish('n');
		expect(await entriesIn(ann.folder)).toMatchObject([{resigned: 1}, {resigned: 1, length: 0}]);
	});

	test('that leaves as it agrees to a rematch leaves no new game behind', async () => {
		const ann = await hosting('tictactoe');
		const eve = await puppetGuest(ann.invitation);
		ann.type('resign', 'y');
		await ann.hears('to agree to a rematch');
		eve.send({type: 'again', id: eve.game.id}, {type: 'bye'});
		await ann.hears('Eve has left.');
		await ann.finish();
		expect(await entriesIn(ann.folder)).toHaveLength(1);
	});

	test("in a race is sent no code, no seed and none of the host's guesses before the end", async () => {
		const ann = await hosting(
			'mastermind --pegs 6 --colours 9 --feedback pegs --secret 987654 --seed quince',
		);
		const eve = await puppetGuest(ann.invitation);
		ann.type('987123', '987654');
		for (const [ply, move] of [
			[1, '111111'],
			[3, '222222'],
			[4, '333333'],
		]) {
			while ((await eve.next('game')).moves.length < ply);
			eve.send({type: 'move', id: eve.game.id, ply, move});
		}

		expect((await eve.next('game')).moves).toEqual([
			'=3,0',
			'111111=------',
			'=6,0',
			'222222=------',
			'333333=------',
		]);
		expect(eve.text.replaceAll(eve.game.id, '')).not.toMatch(/987|quince|seed/);
		eve.send({type: 'resign', id: eve.game.id});
		expect((await eve.next('game')).setup.secret).toBe('987654');
		await ann.finish('n');
	});
});

describe('someone without the key', () => {
	test('learns nothing and changes nothing', async () => {
		const ann = await hosting('tictactoe --play-as o');
		const {port} = ann.invitation;
		expect(await reach({...ann.invitation, key: newKey()}, new AbortController().signal)).toBe('stranger');
		const ordinary = connect({host: loopback, port, rejectUnauthorized: false});
		await expect(once(ordinary, 'secureConnect')).rejects.toThrow();
		const bare = dial(port);
		let answer = '';
		bare.on('data', chunk => (answer += chunk)).write(lines(hello));
		await new Promise(resolve => bare.once('close', resolve));
		expect(answer).not.toMatch(/Ann|tictactoe|version/);
		expect(readdirSync(ann.folder)).toEqual(['preferences.json']);
		expect(ann.out).not.toContain('refused');
		await expectUnspoiled(ann);
	});

	test("can't keep the friend out by idling", async () => {
		const ann = await hosting('tictactoe --play-as o');
		const idlers = Array.from({length: 2 * mostStrangers}, () => dial(ann.invitation.port).resume());
		await eventually(() => expect(idlers.filter(({closed}) => closed)).toHaveLength(mostStrangers));
		await expectUnspoiled(ann);
		await eventually(() => expect(idlers.every(({closed}) => closed)).toBe(true));
	});
});

describe('a host with the key', () => {
	const live = {name: 'Bob', live: true};
	const about = (match, change = {}) => gameMessage({...match, ...change}, 'Eve', false);

	/** Bob at a puppet's table, where it has made the first move. */
	async function seated(id = 'tictactoe', choices = {}, first = '1,1') {
		const match = await withFriend(id, choices, [first], live);
		const host = await puppetHost();
		const bob = joining(host);
		const eve = await host.guest();
		eve.send(about(match));
		await bob.hears(id === 'mastermind' ? 'Your guess: ' : 'Your move: ');
		return {match, host, bob, eve};
	}

	test.each([
		[
			'a move on a taken cell',
			match => lines(about(match, {moves: ['1,1']}), {...about(match), moves: ['1,1', '1,1']}),
		],
		['a move for the guest', match => lines(about(match, {moves: ['1,1', '0,0']}))],
		['another first move', match => lines(about(match, {moves: ['2,2']}))],
		["the guest's resignation", match => lines(about(match, {resigned: 1}))],
		['a change of seats', match => lines({...about(match), seat: 0})],
		['a game that was not asked for', match => lines(about(match, {id: 'a'.repeat(12), moves: []}))],
		['a bot to run', match => lines({...about(match), choices: {opponent: 'bot'}})],
		['a game of a later release', match => lines({...about(match), game: 'go'}), 'version'],
		["a guest's message", () => lines(hello), 'message'],
		['a flood', match => lines(about(match)).repeat(2000), 'rate'],
		['a huge message', () => `${'x'.repeat(100_000)}\n`, 'size'],
	])('that sends %s is refused, and spoils nothing', async (_, textFor, fault = 'rules') => {
		const {match, bob, eve} = await seated();
		eve.write(textFor(match));
		expect(await eve.next('refuse')).toMatchObject({fault});
		expect(await bob.ended).toMatchObject({
			code: 1,
			err: expect.stringContaining("friend's program was refused: "),
		});
		expect(await entriesIn(bob.folder)).toMatchObject([{line: '1,1;', result: undefined}]);
	});

	test("can't hand a newcomer a game that they have lost", async () => {
		const match = await withFriend('tictactoe', {}, ['0,0', '0,1', '1,0', '1,1', '2,0'], live);
		const host = await puppetHost();
		const bob = joining(host);
		(await host.guest()).send(about(match));
		expect((await bob.ended).code).toBe(1);
		expect(await entriesIn(bob.folder)).toEqual([]);
	});

	test("can't change the code of a race, once it has answered", async () => {
		const {match, bob, eve} = await seated('mastermind', {secret: '3456'}, '1122');
		bob.type('3333');
		expect(await eve.next('move')).toMatchObject({ply: 1, move: '3333'});
		const moves = ['1122', '3333'];
		const deal = {...match.deal, setup: {...match.deal.setup, secret: '4444'}};
		eve.send(about(match, {moves}), about(match, {moves, deal, resigned: 0}));
		expect(await eve.next('refuse')).toMatchObject({fault: 'rules'});
		await bob.ended;
	});

	test("can't play on once it has resigned", async () => {
		const {match, bob, eve} = await seated();
		eve.send(about(match, {resigned: 0}), about(match, {resigned: 0}), about(match));
		expect(await eve.next('refuse')).toMatchObject({fault: 'rules'});
		await bob.ended;
		expect(await entriesIn(bob.folder)).toMatchObject([{result: {winner: 1}}]);
	});

	test('is asked again, over a new line, for whatever it has not answered', async () => {
		const {match, host, bob, eve} = await seated();
		bob.type('resign', 'y');
		await eve.next('resign');
		eve.drop();
		const second = await host.guest();
		expect(second.hello).toEqual(eve.hello);
		second.send(about(match));
		await second.next('resign');
		second.send(about(match, {resigned: 1}));
		await second.next('again');
		second.drop();
		const third = await host.guest();
		third.send(about(match, {resigned: 1}));
		await third.next('again');
		third.send({type: 'bye'});
		expect((await bob.finish()).code).toBe(0);
	});

	test('that sends no game is given up on', async () => {
		const host = await puppetHost();
		expect((await joining(host).ended).err).toContain("Can't reach your friend");
	});

	test('that is refused sends a guest back to the menu', async () => {
		const host = await puppetHost();
		const bob = begin('--name Bob', {terminal: true});
		bob.type(host.word);
		const eve = await host.guest();
		eve.send(about(await withFriend('tictactoe', {}, [], live)));
		await bob.hears('Waiting for Eve…');
		eve.write('nonsense\n');
		await bob.hears("Your friend's program was refused: it sent something that is no message.");
		await bob.hears('Which game? ');
		expect((await bob.finish('quit')).code).toBe(0);
	});
});
