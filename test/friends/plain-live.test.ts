import {cpSync, readFileSync, rmSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {formatInvitation, newKey} from '../../source/friends/live/invitation.js';
import {matchOf, playedBy} from '../support/matches.js';
import {run} from '../support/run.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {begin, hosting, joining, shortGames} from './players.js';
import {codeOf, entriesIn, expectOneGame} from './support.js';
import {eventually, loopback, relayTo, serve} from './wire.js';

const movesOf = ({moves, movers}, side) => moves.filter((_, index) => movers[index] === side);
const [ticTacToe] = shortGames;

test.each(shortGames)('two scripts play $flags, and each can review it', async game => {
	const ann = await hosting(game.flags);
	const ends = await Promise.all(
		[ann, joining(ann)].map(async (player, side) => {
			const end = await player.finish(...movesOf(game, side), 'review', 'done', 'n');
			return {...end, folder: player.folder};
		}),
	);
	for (const [side, {out, err, code}] of ends.entries()) {
		expect([code, err]).toEqual([0, '']);
		expect(out).toContain(`\n${game.results[side]}`);
		expect(out).toContain(`Waiting for ${['Bob', 'Ann'][side]}…`);
		expect(out).toMatch(/\n1\. (You|Ann) .*: (Best|Good|Inaccuracy|Miss)/);
	}

	await expectOneGame(
		ends.map(({folder}) => folder),
		game.moves,
	);
});

test("each side's record of a race has their own guesses", async () => {
	const race = shortGames[2];
	const ann = await hosting(race.flags);
	const bob = joining(ann);
	await Promise.all([ann, bob].map(async (player, side) => player.finish(...movesOf(race, side), 'n')));
	expect((await run('history', [], {folder: ann.folder})).out).toContain('with Bob: Lost in 3');
	expect((await run('history', [], {folder: bob.folder})).out).toContain('with Ann: Won in 1');
	const stats = await run('stats --json', [], {folder: bob.folder});
	expect(stats.out).toContain('"opponent":"human","won":1');
});

test('a rematch needs both, swaps the sides and keeps the score', async () => {
	const ann = await hosting('tictactoe');
	const bob = joining(ann);
	const [opener, replier] = [movesOf(ticTacToe, 0), movesOf(ticTacToe, 1)];
	ann.type(...opener, 'y');
	bob.type(...replier);
	await ann.hears('Waiting for Bob to agree to a rematch…');
	await bob.hears('Ann wants a rematch.');
	bob.type('y', ...opener, 'y');
	ann.type(...replier);
	await ann.hears('with Bob · 1-0 in games');
	await bob.hears('with Ann · 0-1 in games');
	await ann.hears('It is 1 to 1 in games.');
	await ann.hears('Bob wants a rematch.');
	const [annEnd, bobEnd] = await Promise.all([ann.finish('y', 'resign', 'n'), bob.finish('n')]);
	expect(annEnd.out).toContain('Bob leads 2 to 1 in games.');
	expect(bobEnd.out).toContain('You lead 2 to 1 in games.');
	expect((await entriesIn(ann.folder)).map(({seat}) => seat)).toEqual([0, 1, 0]);
	expect((await entriesIn(bob.folder)).map(({seat}) => seat)).toEqual([1, 0, 1]);
});

test('a game of Maxit is 5×5 and fair, and has no hints and no undo', async () => {
	const ann = await hosting('--first friend');
	const bob = joining(ann);
	const [{out}] = await Promise.all([bob.finish('hint', 'undo', 'resign', 'n'), ann.finish('n')]);
	expect(out.match(/A game with a friend has no hints and no undo\./g)).toHaveLength(2);
	expect(await entriesIn(bob.folder)).toMatchObject([
		{choices: {size: '5', start: 'fair'}, seat: 0, resigned: 0, assisted: false},
	]);
});

test('whoever asks for a rematch hears that the other has left', async () => {
	const ann = await hosting('tictactoe');
	const bob = joining(ann);
	bob.type('y');
	ann.type('resign');
	await ann.hears('Bob wants a rematch.');
	await ann.finish('n');
	const {out, code} = await bob.finish('y', 'help');
	const [, afterwards] = out.split('Ann has left.');
	expect(afterwards).toMatch(/Type leave: [^]*There is no rematch without Ann\.[^]*Type leave\./);
	expect(afterwards).not.toContain('Play again?');
	expect(code).toBe(0);
});

test.each(shortGames)('$flags survives a line that is slow and cut anywhere', async game => {
	const ann = await hosting(game.flags);
	const relay = await relayTo(ann.invitation.port);
	const players = [ann, joining(ann, `--address ${relay.address}`)];
	for (const [index, move] of game.moves.entries()) {
		const mover = players[game.movers[index]];
		await mover.hears(game.flags.startsWith('mastermind') ? 'Your guess: ' : 'Your move: ');
		await eventually(async () => expect(await entriesIn(players[1].folder)).toMatchObject([{length: index}]));
		// The cuts fall inside a guest's move, and inside the host's news of a move.
		relay.bytesLeft = [20, 60, 130, 200, 10][index];
		mover.type(move);
		await eventually(() => expect(relay.cuts).toBe(index + 1));
	}

	for (const [side, player] of players.entries()) await player.hears(game.results[side]);
	await Promise.all(players.map(async player => player.finish('n')));
	await expectOneGame([ann.folder, players[1].folder], game.moves);
	expect(players[1].out).toMatch(/Ann is away\.[^]*Ann is back\./);
	expect(relay.seen).not.toMatch(/"type"|"Ann"|"Bob"/);
});

test('the same command hosts an interrupted game again, and a move made meanwhile goes out', async () => {
	const ann = await hosting('tictactoe');
	const bob = joining(ann, '', {terminal: true});
	await ann.hears('Your move: ');
	ann.type('1 1');
	await bob.hears('Your move: ');
	await bob.finish('quit');
	await ann.hears('Bob has left. The game is saved, and goes on when they join again.');
	const back = begin('continue', {folder: bob.folder, terminal: true});
	back.type('join');
	await ann.hears('Bob is back.');
	await back.hears('Your move: ');
	await back.finish();
	expect((await ann.finish()).out).toContain('Saved. Play on with: maxit continue');

	const again = await hosting('tictactoe', {folder: ann.folder, terminal: true});
	expect(again.word).toBe(ann.word);
	const last = joining(ann, '', {folder: bob.folder, terminal: true});
	await again.hears('Waiting for Bob…');
	again.type('0 0', 'help', 'quit');
	expect((await again.ended).out).toMatch(/It is Bob's turn\.[^]*no hints and no undo/);
	await last.hears('Ann has left.');
	last.type('0 0', 'resign');
	await last.hears('Your move 0,0 goes out when they are back.');
	await last.hears('Your move 0,0 is still on its way.');
	const resumed = begin('continue', {folder: ann.folder});
	await Promise.all([resumed.finish('host', 'resign', 'n'), last.hears('wins by resignation')]);
	await last.finish('n');
	await expectOneGame([ann.folder, bob.folder], ['1,1', '0,0']);

	// That game is done with, so the next has a key of its own.
	const next = await hosting('tictactoe', {folder: ann.folder});
	expect(next.invitation.key).not.toBe(ann.invitation.key);
	await next.finish('quit');
});

test('other settings or --new start another game, and maxit host alone goes on with the last', async () => {
	const ann = await hosting('mastermind --pegs 3 --colours 4');
	const {folder} = ann;
	const bob = joining(ann);
	await ann.hears('Your guess: ');
	const busy = await begin('host', {folder}).ended;
	expect(busy.err).toMatch(/Port \d+ is in use.* For a new game, use maxit host with --new\./);
	await ann.finish('quit');
	await bob.finish('quit');
	const wordFor = async flags => {
		const host = await hosting(flags, {folder});
		await host.finish('quit');
		return host.word;
	};

	for (const same of ['', 'mastermind --colours 4 --pegs 3']) expect(await wordFor(same)).toBe(ann.word);
	for (const other of ['--new', 'mastermind', '--size 2']) expect(await wordFor(other)).not.toBe(ann.word);

	// The key is not in the save, which may be sent to anyone.
	const [{file}] = await entriesIn(folder);
	const save = path.join(folder, file.shelf, `${file.name}.json`);
	expect(readFileSync(save, 'utf8')).not.toContain(ann.invitation.key);
	expect((await run(['review', save])).err).toContain('can be reviewed once it is over');
	rmSync(path.join(folder, 'links.json'));
	expect((await run('continue', [], {folder})).err).toContain('its invitation is not in this data folder');
	expect((await run(['share', save])).err).toContain('A live game can be shared once it is over.');
});

test('a guest who was away at the end is shown it by the next maxit host', async () => {
	const ann = await hosting('mastermind --secret 3456');
	const bob = joining(ann);
	ann.type('1122');
	bob.type('5566');
	await ann.hears('Bob gets');
	await ann.finish('quit');
	await bob.finish('quit');
	const again = await hosting('', {folder: ann.folder});
	const back = joining(ann, '', {folder: bob.folder, terminal: true});
	await back.hears('Waiting for Ann…');
	await back.finish();
	await again.hears('Bob has left.');
	await again.finish('resign', 'n');

	const last = await hosting('', {folder: ann.folder});
	const [{out}] = await Promise.all([joining(ann, '', {folder: bob.folder}).finish('n'), last.finish('n')]);
	expect(out).toMatch(/The code was 3456\.\nHuman wins by resignation\.\nAnn guessed 1122\./);
	await expectOneGame([ann.folder, bob.folder], ['1122', '5566']);
});

test("the code of a finished live game is known to both sides' folders, and can't end one that goes on", async () => {
	const ann = await hosting('tictactoe');
	const bob = joining(ann);
	ann.type('1 1');
	await bob.hears('Your move: ');
	const earlier = scratch();
	await eventually(() => cpSync(bob.folder, earlier, {recursive: true}));
	await Promise.all([bob.finish('resign', 'n'), ann.finish('n')]);
	const {out: line} = await run('share', [], {folder: ann.folder});
	expect((await run(`open ${line}`, [], {folder: bob.folder})).out).toContain('Ann wins by resignation.');
	await expectOneGame([ann.folder, bob.folder], ['1,1']);
	expect((await run(`open ${line}`, [], {folder: earlier})).err).toContain('differs from your copy');
});

test("a board's file is played as it is, and its name is not sent", async () => {
	const ann = await hosting(`--board ${scratchFile('9 1\n. .', 'private.txt')} --sound`);
	const bob = joining(ann);
	await Promise.all([ann.finish('a1', 'n'), bob.finish('a2', 'n')]);
	expect(ann.out).toContain('\u0007');
	expect(bob.out).toContain('Ann wins, 9 to 1.');
	expect(await entriesIn(bob.folder)).toMatchObject([{choices: {board: 'shared', size: '2'}}]);
});

test('two who can save nothing are told so, and play on', async () => {
	const ann = await hosting('tictactoe', {folder: scratchFile('')});
	const bob = joining(ann, '', {folder: scratchFile('')});
	const ends = await Promise.all(
		[ann, bob].map(async (player, side) => player.finish(...movesOf(ticTacToe, side), 'n')),
	);
	for (const {out, err, code} of ends) {
		expect([code, err]).toEqual([0, expect.stringContaining('This game is not being saved')]);
		expect(out).toMatch(/wins/);
		expect(out).not.toContain('maxit review');
	}
});

test('one data folder can hold both sides of a game', async () => {
	const ann = await hosting('tictactoe');
	const bob = joining(ann, '', {folder: ann.folder});
	await Promise.all([ann, bob].map(async (player, side) => player.finish(...movesOf(ticTacToe, side), 'n')));
	const entries = await entriesIn(ann.folder);
	expect(entries.map(({seat, practice}) => [seat, practice]).sort()).toEqual([
		[0, false],
		[1, false],
	]);
});

test('the menu hosts and joins, asks for a name once, and comes back after a failure', async () => {
	const [ann, bob] = [begin('', {terminal: true}), begin('', {terminal: true})];
	ann.type('friend', 'live', 'tictactoe', '', 'Ann');
	await ann.hears('maxit join');
	const line = /maxit join \w+/.exec(ann.out)[0];
	bob.type(`Come on: \`${line}\`.`, 'Bob');
	await ann.hears('with Bob');
	await bob.hears('Waiting for Ann…');
	ann.type('resign');
	await bob.hears('Play again?');
	await ann.finish('n', 'quit');
	bob.type('n', line);
	await bob.hears("Can't reach your friend");
	await bob.hears('Which game? ');
	expect((await bob.finish('quit')).out.match(/What should friends call you/g)).toHaveLength(1);
});

test('join asks for the invitation if it is given none', async () => {
	const ann = await hosting('tictactoe');
	const [{out}] = await Promise.all([begin('join').finish(ann.word, 'n'), ann.finish('resign', 'n')]);
	expect(out).toContain('Human wins by resignation.');
	expect(ann.out).toContain('Friend wins by resignation.');
});

test('a guest who gets nowhere is told what to try, and offered game codes', async () => {
	const ann = await hosting('tictactoe');
	const word = formatInvitation({...ann.invitation, key: newKey()});
	expect(await joining({word}).ended).toMatchObject({
		code: 1,
		err: expect.stringMatching(/is not this invitation's game; ask for a new one\. Game codes/),
	});
	await ann.finish('quit');
	const tunnel = await serve(socket => socket.destroy());
	for (const flags of ['', `--address ${loopback}:${tunnel}`]) {
		const {out, err} = await joining(ann, flags).ended;
		expect(out).not.toContain('reach');
		expect(err).toMatch(
			/^maxit: Can't reach your friend at 127\.0\.0\.1, port \d+\. .*firewall.*--address.*Game codes/,
		);
	}
});

test('what is wrong with a command line is said before any socket is opened', async () => {
	const word = formatInvitation({key: newKey(), port: 1, addresses: [loopback]});
	const code = codeOf(playedBy('greedy', matchOf('maxit')));
	for (const [command, complaint] of [
		['host --port 70000', '--port'],
		['host --first me', 'use you or friend'],
		['host mastermind --pegs 6 --colours 4 --no-repeats', 'need at least 6 colours'],
		[`join ${word} --address a:b:z`, 'use HOST or HOST:PORT'],
		[`join ${word.slice(0, -1)}`, 'damaged or cut short'],
		['join hello', 'That is no invitation'],
		[`join ${code}`, 'use it with: maxit open'],
		[`open ${word}`, 'use it with: maxit join'],
	]) {
		expect(await begin(command).ended).toMatchObject({
			code: 2,
			out: '',
			err: expect.stringContaining(complaint),
		});
	}
});

test('--port names the port', async () => {
	const first = await hosting('tictactoe');
	await first.finish('quit');
	const second = await hosting(`tictactoe --port ${first.invitation.port}`);
	expect(second.invitation.port).toBe(first.invitation.port);
	await second.finish('quit');
});
