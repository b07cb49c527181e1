import {expect, test} from 'vitest';
import {arenaMatchIn} from '../../source/commands/arena/game-file.js';
import {jsonLines} from '../support/json-lines.js';
import {run} from '../support/run.js';
import {scratchFile} from '../support/scratch.js';
import {arena, firstMover, gamesIn} from './support.js';

const fileOf = (...games) =>
	scratchFile(games.map(game => JSON.stringify(game)).join('\r\n\r\n'), 'games.jsonl');

async function played(words, bots) {
	const {out} = await arena(`${words} --json --seed s --think 30000`, bots);
	return {file: scratchFile(out, 'games.jsonl'), games: gamesIn(out)};
}

test.each([
	'greedy --start random --games 2',
	'greedy --rules classic --size 3 --start random --games 2',
	'tictactoe greedy --games 2',
])('a game of %s opens from the side of its bot', async words => {
	const {file, games} = await played(words, [firstMover]);
	for (const {number, moves, players} of games) {
		const {game, deal, ...match} = arenaMatchIn(file, number);
		expect([match.moves, match.resigned]).toEqual([moves, undefined]);
		expect(game.seats(deal.choices).map(({level}) => level ?? firstMover)).toEqual(players);
	}

	const {out, code} = await run(['review', file, '--game', '2', '--json']);
	const grades = jsonLines(out);
	expect([code, grades.every(({ply, move}) => games[1].moves[ply - 1] === move)]).toEqual([0, true]);
});

test('one line needs no --game, and a game of two levels is one between two players', async () => {
	const {games} = await played('greedy random --start random --games 2');
	const {out, code} = await run(['review', fileOf(games[1])]);
	expect([code, out]).toEqual([0, expect.stringContaining('Player 2')]);
});

test('a forfeit opens as far as it went, and lines with no number count from 1', async () => {
	const {games} = await played('greedy --start random --games 2', ['false']);
	const file = fileOf(...games.map(game => ({...game, number: undefined})));
	expect(arenaMatchIn(file, 1)).toMatchObject({moves: games[0].moves, resigned: 1});
	expect((await run(['review', file, '--game', '2'])).err).toContain('no move to review');
});

test.each(['', '--no-repeats'])('a code opens whether or not it was broken %s', async flag => {
	const {file, games} = await played(`mastermind level1 --guesses 4 --games 30 ${flag}`);
	const [broken, unbroken] = [0, 1].map(winner => games.find(game => game.winner === winner));
	expect(arenaMatchIn(file, unbroken.number).deal.setup.secret).toBe(unbroken.secret);
	expect(arenaMatchIn(fileOf({...broken, secret: undefined})).deal.setup.secret).toBe(broken.secret);
	expect(() => arenaMatchIn(fileOf({...unbroken, secret: undefined}))).toThrow(
		'does not say what the code was',
	);
});

test('what cannot be opened is refused', async () => {
	const {file, games} = await played('greedy random --start random --games 2');
	for (const [words, reason] of [
		[[file], /has several games; choose one with --game N/],
		[[file, '--game', '3'], /has no game 3/],
		[[fileOf(games[0], 'cut short'), '--game', '2'], /has no game 2/],
		[[file, '--game', 'last'], /--game can't be "last"/],
		[[fileOf({...games[0], moves: ['z9']})], /can't be opened: move 1: z9 is off the board/],
		[['fixtures/boards/first.txt', '--game', '1'], /--game chooses among/],
		[[scratchFile(''), '--game', '1'], /--game chooses among/],
		[['--game', '1'], /--game chooses among/],
	])
		expect(await run(['review', ...words])).toEqual({code: 2, out: '', err: expect.stringMatching(reason)});
});
