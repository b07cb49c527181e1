import {readdirSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {parseGameCode} from '../../source/friends/code/game-code.js';
import {findGame} from '../../source/games/registry.js';
import {twinId} from '../../source/match/identity.js';
import {today} from '../../source/training/daily.js';
import {atTerminal, sweepOf} from '../plain/support.js';
import {matchOf, playedBy} from '../support/matches.js';
import {run} from '../support/run.js';
import {scratch} from '../support/scratch.js';
import {folderWith} from '../support/session.js';
import {codeIn, codeOf, dealing, entriesIn, finished, withFriend} from './support.js';

/** Someone with a data folder of their own, at a terminal. */
function person(name, folder = scratch()) {
	const does = async (command, lines = []) =>
		run(name ? `${command} --name ${name}` : command, lines, atTerminal(folder));
	return Object.assign(does, {folder});
}

const against = (opponent, level = 'greedy') => playedBy(level, matchOf('maxit', {opponent}));

test('a challenge goes there and back, and each game counts once', async () => {
	const [ann, bob] = [person('Ann'), person('Bob')];
	await run('3 random --seed one', sweepOf(3), atTerminal(ann.folder));
	const {out: line} = await ann('share');
	expect(line).toMatch(/^maxit open mxg1[a-z\d]+\n$/);
	expect((await ann('share 1')).out).toBe(line);
	const [file] = readdirSync(path.join(ann.folder, 'finished')).sort().reverse();
	expect((await ann(`share ${path.join(ann.folder, 'finished', file)}`)).out).toBe(line);

	const {moves} = parseGameCode(line).match;
	const [first, ...rest] = moves.filter((_, index) => index % 2 === 0);
	const begun = await bob(`open ${line.trim()}`, [first, 'quit']);
	expect(begun.out).toMatch(/Ann (won|lost) by \d+\. Can you do better\?/);
	const {out} = await bob(`open ${codeIn(line)}`, [
		...rest,
		'compare',
		'theirs',
		'done',
		'yours',
		'done',
		'share',
		'quit',
	]);
	// The same moves get the same replies, even from an opponent that plays at random.
	expect(out).toMatch(/You (\w+ by \d+)\. Ann \1\. It is a tie\./);
	expect(out).toContain('Type theirs, yours, share, back or quit.');
	expect((await ann(`open ${codeIn(out)}`)).out).toMatch(/You (\w+ by \d+)\. Bob \1\. It is a tie\./);
	for (const {folder} of [ann, bob]) expect(await entriesIn(folder)).toHaveLength(1);
});

test('the history says who sent a challenge', async () => {
	const bob = person('Bob');
	await bob(`open ${codeOf(against('greedy'))}`, ['a1', 'quit']);
	expect((await run('history', [], bob)).out).toContain('Maxit from Ann · 3×3');
	expect(JSON.parse((await run('history --json', [], bob)).out)).toMatchObject({
		challenger: 'Ann',
		friend: null,
	});
});

test("a friend's daily is the player's own first try", async () => {
	const daily = await dealing()(findGame('mastermind'), {seed: `daily-${today()}`});
	const {secret} = daily.deal.setup;
	const bob = person('Bob');
	const {out} = await bob(`open ${codeOf({...daily, daily: today(), moves: [secret]})}`, [secret, 'n']);
	expect(out).toContain('It is a tie.');
	expect(await entriesIn(bob.folder)).toMatchObject([{daily: today(), practice: false, assisted: false}]);
});

test('a deal that only claims to be a daily is a challenge like any other', async () => {
	const other = matchOf('mastermind', {seed: `daily-${today()}`, pegs: '3'});
	const bob = person('Bob');
	const moves = [other.deal.setup.secret];
	await bob(`open ${codeOf({...other, daily: today(), moves})}`, [...moves, 'n']);
	expect(await entriesIn(bob.folder)).toMatchObject([{daily: undefined, choices: {pegs: '3'}}]);
});

test('a challenge on a seed that was played with another deal or opponent is assisted', async () => {
	const bob = person(
		'Bob',
		folderWith(against('random'), finished(matchOf('maxit', {size: '2', opponent: 'greedy'}))),
	);
	await bob(`open ${codeOf(against('greedy'))}`, [...sweepOf(3), 'undo', ...sweepOf(3), 'quit']);
	const [practice, answer] = await entriesIn(bob.folder);
	expect([practice, answer]).toMatchObject([{practice: true}, {practice: false, assisted: true}]);
});

test('a code that was set is broken, and its setter sees how, with no game in their record', async () => {
	const [ann, bob] = [person('Ann'), person('Bob')];
	const {out: line} = await ann('share mastermind --secret 3456');
	expect(line).not.toContain('3456');
	const {out} = await bob(`open ${codeIn(line)}`, ['1122', '3456', 'share', 'compare', 'quit']);
	expect(out).toContain('Ann set this code for you.');
	expect(out).toContain('Ann set this code. You broke the code in 2 guesses.');
	expect(out).toContain('Type yours, share, back or quit.');
	const reply = await ann(`open ${codeIn(out)}`, ['theirs']);
	expect(reply.out).toContain('You set this code. Bob broke the code in 2 guesses.');
	expect(await entriesIn(ann.folder)).toEqual([]);
	// To anyone else it is a challenge.
	expect((await person('Cy')(`open ${codeIn(out)}`, ['quit'])).out).toContain('Can you do better?');
});

test.each([
	['tictactoe', {}, ['a1', 'b1', 'a2', 'b2', 'a3'], 'Ann wins'],
	['maxit', {size: '2', start: 'anywhere'}, ['a1', 'a2', 'b2', 'b1'], 'Draw game, 22 to 22.'],
	['mastermind', {secret: '3456'}, ['1122', '5566', '3456', '3456'], 'Draw game, 2 guesses each.'],
])('%s is played by turns, and each has the game once', async (id, choices, moves, result) => {
	const match = await withFriend(id, choices, moves.slice(0, 1));
	const people = [person('Ann', folderWith(match)), person('Bob')];
	let code = codeIn((await people[0]('share')).out);
	const outputs = ['', ''];
	for (const [index, move] of [...moves, 'n'].entries()) {
		if (index === 0) continue;
		const {out, code: status} = await people[index % 2](`open ${code}`, [move]);
		expect(status).toBe(0);
		outputs[index % 2] += out;
		if (move !== 'n') code = codeIn(out);
	}

	expect(outputs[1]).toMatch(result);
	if (id === 'mastermind') expect(outputs[1].split('Your guess: 3456')[0]).not.toMatch(/1122|3456/);
	const records = await Promise.all(people.map(async ({folder}) => entriesIn(folder)));
	expect(records).toMatchObject([0, 1].map(seat => [{id: match.id, seat, length: moves.length, result: {}}]));
	expect((await run('history', [], atTerminal(people[1].folder))).out).toContain('with Ann');
	expect(readdirSync(path.join(people[1].folder, 'unfinished'))).toEqual([]);
});

test.each([
	['maxit', {size: '4'}],
	['mastermind', {secret: '3456'}],
	['tictactoe', {}],
])('friends who both ask for a rematch at %s get one game', async (id, choices) => {
	const begun = await withFriend(id, choices);
	const [ann, bob] = [person('Ann', folderWith(begun)), person('Bob')];
	await bob(`open ${codeOf(begun)}`);
	const {out: annOut} = await ann('continue', ['resign', 'y']);
	const [result, invitation] = annOut.match(/mxg1\w+/g);
	const rematch = parseGameCode(invitation).match;
	const [move] = finished(rematch).moves;
	const {out: bobOut} = await bob(`open ${result}`, ['y', move]);
	expect(parseGameCode(bobOut).match).toEqual({...rematch, moves: [move]});

	// Neither the code that crossed with the move nor asking again loses it.
	expect(codeIn((await bob(`open ${invitation}`)).out)).toBe(codeIn(bobOut));
	expect(codeIn((await bob(`open ${result}`, ['y'])).out)).toBe(codeIn(bobOut));
	await ann(`open ${codeIn(bobOut)}`, ['resign', 'n']);
	for (const {folder} of [ann, bob])
		expect(await entriesIn(folder)).toMatchObject([{id: rematch.id, assisted: false}, {id: begun.id}]);

	await ann(`open ${result}`, ['y', 'quit']);
	expect(await entriesIn(ann.folder)).toMatchObject([{seat: 0, length: 0}, {seat: 1}, {seat: 0}]);
});

test('a game that was played live has one rematch by turns, from either copy', async () => {
	const host = {...(await withFriend('tictactoe', {}, ['a1'], {name: 'Bob', live: true})), resigned: 1};
	const guest = {...host, id: twinId(host.id), friend: {name: 'Ann', seat: 0, live: true}};
	const [ann, bob] = [person('Ann', folderWith(host)), person('Bob', folderWith(guest))];
	const {out} = await ann(`open ${codeOf(guest, 'Bob')}`, ['y']);
	await bob(`open ${codeOf(host)}`, ['y', 'quit']);
	expect((await entriesIn(bob.folder))[0].id).toBe(parseGameCode(codeIn(out)).match.id);
});

test("a move from someone else in the chat is asked about, and ignoring it keeps the friend's game", async () => {
	const match = await withFriend('tictactoe', {}, ['a1']);
	const ann = person('Ann', folderWith(match));
	const replyOf = async (name, move) => codeIn((await person(name)(`open ${codeOf(match)}`, [move])).out);
	const {out} = await ann(`open ${await replyOf('Cy', 'b2')}`, ['wait', 'quit']);
	expect(out).toMatch(/This move is from Cy[^]*The game is with Bob\./);
	expect(await entriesIn(ann.folder)).toMatchObject([{length: 1, friend: {name: 'Bob'}}]);
	expect((await ann(`open ${await replyOf('Bob', 'c3')}`, ['quit'])).out).toContain('Bob plays 2 2');
});

test('a finished game between two others can be reviewed, and goes into no record', async () => {
	const cy = person('Cy');
	const {out} = await cy(`open ${codeOf(finished(await withFriend('tictactoe')))}`, ['theirs', 'quit']);
	expect(out).toMatch(/Ann played this game with someone else\.[^]*accuracy/);
	expect(await entriesIn(cy.folder)).toEqual([]);
});

test("the menu's challenge is the last game against the computer", async () => {
	const ann = person('Ann', folderWith(against('greedy'), finished(await withFriend('tictactoe'))));
	const {out} = await ann('', ['friend', 'share', 'quit']);
	expect(parseGameCode(out).match.deal.choices.opponent).toBe('greedy');
	expect((await ann(`open ${codeIn(out)}`, ['quit'])).out).toMatch(
		/That code is your own\. You \w+ by \d+\.\n/,
	);
});

test('a code opens with no command before it, but an invitation is not joined', async () => {
	expect((await person('Bob')(codeOf(against('greedy')), ['quit'])).out).toContain('Can you do better?');
	expect(await run('mxi1qqqqqq')).toMatchObject({
		code: 2,
		err: expect.stringContaining('use it with: maxit join'),
	});
});

test("a game by turns is offered to continue only when it is the player's move", async () => {
	const code = codeOf(await withFriend('tictactoe', {}, ['a1']));
	const bob = person('Bob');
	expect((await bob(`open ${code}`, ['quit'])).out).toContain('Play on with: maxit continue');
	expect((await bob('continue', ['b2'])).out).toMatch(/maxit open \w+\n$/);
});

test('a game at one keyboard goes on with a friend', async () => {
	const [ann, bob] = [person('Ann'), person('Bob')];
	const {out} = await ann('tictactoe --opponent human --play-as x', ['a1', 'share', 'quit']);
	expect((await ann(`open ${codeIn(out)}`, ['quit'])).out).toContain('Your move');
	const reply = await run(`open ${codeIn(out)}`, ['b2'], {folder: bob.folder});
	await ann(`open ${codeIn(reply.out)}`, ['quit']);
	expect(await entriesIn(ann.folder)).toMatchObject([{length: 2, seat: 0, friend: {name: 'Friend'}}]);
});

test('an old code, the player’s own, or one that differs loses no move', async () => {
	const mine = await withFriend('tictactoe', {}, ['a1', 'b1', 'a2']);
	const ann = person('Ann', folderWith(mine));
	const fromBob = (...moves) => codeOf({...mine, friend: {name: 'Ann', seat: 0}, moves}, 'Bob');
	expect((await ann(`open ${codeOf(mine)}`)).out).toContain('That code is your own. Send Bob this line:');
	expect((await ann(`open ${fromBob('0,0', '0,1')}`)).out).toContain('That code is an old one.');
	expect((await ann(`open ${fromBob('0,0', '2,2', '1,0', '1,1')}`)).err).toContain(
		'delete yours in the history',
	);
	expect(
		(await ann(`open ${codeOf({...matchOf('maxit', {opponent: 'human'}), id: mine.id})}`)).err,
	).toContain('differs');
	expect(await entriesIn(ann.folder)).toMatchObject([{length: 3}]);

	// The player's own code from another machine brings their copy up to date.
	await ann(`open ${codeOf({...mine, moves: [...mine.moves, '1,1', '2,0']})}`, ['n']);
	expect(await entriesIn(ann.folder)).toMatchObject([{seat: 0, friend: {name: 'Bob'}, result: {winner: 0}}]);
	expect((await ann(`open ${fromBob('2,2')}`)).err).toContain('You have finished it already.');
	expect((await ann(`open ${fromBob('0,0')}`, ['n'])).out).toContain('That code is an old one.\n');
});

test('a code cannot take the place of a game against the computer', async () => {
	const mine = matchOf('tictactoe', {}, ['a1']);
	const forged = {...(await withFriend('tictactoe', {}, ['a1', 'b1'])), id: mine.id};
	expect((await person('Ann', folderWith(mine))(`open ${codeOf(forged)}`)).err).toContain('differs');
});

test('from the menu: a name is asked for once, and a game is begun, resigned and followed by another', async () => {
	const ann = person();
	const lines = [
		'friend',
		'share',
		'turns',
		'3',
		'',
		'Ann',
		'a1',
		'b1',
		'resign',
		'review',
		'done',
		'y',
		'leave',
	];
	const {out} = await ann('', [
		...lines,
		'friend',
		'name',
		'Annie',
		'secret',
		'pegs 3',
		'',
		'12',
		'123',
		'quit',
	]);
	expect(out).toContain('There is no game to send yet');
	expect(out.match(/What should friends call you/g)).toHaveLength(2);
	expect(out).toContain("It is Friend's turn.");
	expect(out).toContain('Friend wins by resignation.');
	const shared = out.match(/mxg1\w+/g).map(code => parseGameCode(code));
	expect(shared).toMatchObject([
		{name: 'Ann', seat: 0, match: {moves: ['0,0']}},
		{match: {resigned: 0}},
		{seat: 1, match: {moves: []}},
		{name: 'Annie', match: {deal: {setup: {secret: '123'}}}},
	]);
});

test('setting a code takes no seed', async () => {
	const {out} = await person('Ann')('', ['friend', 'secret', 'seed 1', 'quit']);
	expect(out).toMatch(/Press Enter to continue[^]*The settings are .* repeats and guesses\./);
});

test('a code is pasted at the menu, in Friend, at its prompt, or where the reply is awaited', async () => {
	const mine = await withFriend('tictactoe', {}, ['a1']);
	const reply = codeOf({...mine, friend: {name: 'Ann', seat: 0}, moves: ['0,0', '1,1']}, 'Bob');
	for (const before of [[], ['friend'], ['friend', 'paste'], ['continue']]) {
		const {out} = await person('Ann', folderWith(mine))('', [
			...before,
			reply.slice(0, -3),
			`"${reply}"`,
			'quit',
		]);
		expect(out).toMatch(/damaged or cut short[^]*Your move: /);
	}

	expect((await person('Ann')('open', [reply, 'quit'])).out).toMatch(/Code: [^]*Your move: /);
});

test('share asks for a name at a terminal, and copies where it can', async () => {
	const folder = folderWith(against('greedy'));
	expect(parseGameCode((await run('share', [], {folder})).out).name).toBe('Friend');
	const {out} = await run('share', ['Ann'], {terminal: true, folder});
	expect(out).toContain(`\u001B]52;c;${btoa(`maxit open ${codeIn(out)}`)}\u0007`);
	expect(parseGameCode((await run('share maxit', [], {folder})).out).name).toBe('Ann');
	expect(parseGameCode((await run('share', [], atTerminal(folderWith(against('greedy'))))).out).name).toBe(
		'Friend',
	);
});

test('share asks for the name again if input ended before the answer', async () => {
	const options = atTerminal(folderWith(against('greedy')));
	await run('share', [], options);
	expect(parseGameCode((await run('share', ['Ann'], options)).out).name).toBe('Ann');
});

test('the last game that can be sent is found, from the history and from Friend too', async () => {
	const folder = folderWith(
		against('greedy'),
		finished(matchOf('maxit', {opponent: 'bot'})),
		matchOf('tictactoe', {}, ['a1']),
	);
	const ann = person('Ann', folder);
	const line = (await ann('share')).out;
	const {out} = await ann('', ['history', 'share 1', 'share 3', '', 'friend', 'share', 'quit']);
	expect(out).toContain('Finish this game first');
	expect(out.split(line)).toHaveLength(3);
	expect((await ann('share 1')).err).toContain("A game against a bot can't be shared.");
	expect((await ann('share tictactoe')).err).toContain('There is no game to send yet');
});

test.each([
	['share mastermind --secret 99', '--secret: '],
	['share mastermind 1 --secret 1234', 'not both'],
	['share mastermind --pegs 5', '--pegs goes with --secret CODE.'],
	['open nonsense', 'That is no game code'],
])('%s is refused', async (command, words) => {
	expect(await run(command)).toMatchObject({code: 2, out: '', err: expect.stringContaining(words)});
});
