import {readdirSync, writeFileSync} from 'node:fs';
import {Readable} from 'node:stream';
import {expect, test, vi} from 'vitest';
import {Session} from '../../source/commands/session.js';
import {example} from '../support/matches.js';
import {run} from '../support/run.js';
import {scratch, scratchFile} from '../support/scratch.js';

// With the clock stopped, no search runs out of time on a slow machine.
vi.useFakeTimers({toFake: ['performance']});

const board = scratchFile(example);
const lost = ['a1', 'b1', 'b3', 'c3', 'a2'];
const atTerminal = folder => ({terminal: true, env: {TERM: 'dumb'}, folder});

test('plays Maxit in the words that scripts rely on', async () => {
	const folder = scratch();
	const {code, out} = await run(
		`--board ${scratchFile('1 2\n3 9')} --opponent greedy --seed s`,
		['c9', ' A 2 ', 'b1'],
		{folder},
	);
	expect(code).toBe(0);
	expect(out.replace(/--board \S+/, '--board FILE').split('\n')).toEqual([
		...['Human: 0   Computer: 0', '     1   2', 'a    1   2', 'b    3   9', 'Your move: '],
		...['c9 is off the board (a1 to b2).', 'Your move: ', 'Computer plays b2 (9)'],
		...[
			'Human: 2   Computer: 9',
			'     1   2',
			'a    1   .',
			'b    3  **',
			'Your move: ',
			'Computer plays a1 (1)',
		],
		...['Human: 5   Computer: 10', '     1   2', 'a   **   .', 'b    .   .', 'Computer wins, 10 to 5.'],
		...['Replay this deal with: maxit --opponent greedy --size 2 --board FILE --seed s', ''],
	]);
	expect(readdirSync(folder)).toEqual([]);
});

test('two people are Player 1 and Player 2', async () => {
	const {out} = await run(`${scratchFile('9 1\n. .')} human`, ['a2', 'a1']);
	expect(out).toMatch(/Player 1: 1 {3}Player 2: 0[^]*Player 2, your move: [^]*\nPlayer 2 wins/);
});

test('the replay command deals the same game, the computer included', async () => {
	const first = await run('--size 4 --opponent random --first computer --start random', ['quit']);
	const other = await run('--size 4 --opponent random --first computer --start random', ['quit']);
	expect(other.out).not.toBe(first.out);
	const played = await run('mastermind --guesses 4', Array(4).fill('1122'));
	const [, command] = /Replay this deal with: maxit (.*)/.exec(played.out);
	expect((await run(command, Array(4).fill('1122'))).out).toBe(played.out);
});

test('undo, redo, hint, board and help work', async () => {
	const {out} = await run(`${board} expert`, [
		'HINT',
		'a1',
		'undo',
		'redo',
		'redo',
		'',
		'help',
		'?',
		'board',
		'q',
	]);
	const replies = out.split('Your move: \n').slice(1);
	expect(replies).toEqual([
		expect.stringMatching(/^Take 29 at c1.*Proven\.\n$/),
		expect.stringMatching(
			/^Computer plays c1 \(29\)\nThe computer's play is now proven perfect\.\nHuman: 11/,
		),
		expect.stringMatching(/^Human: 0/),
		expect.stringMatching(/Human: 11/),
		'There is nothing to redo.\n',
		expect.stringMatching(/^Take a number from row c or column 1/),
		expect.stringMatching(/^Take turns[^]*Also: undo, redo, hint, board, resign, help, quit\.\n$/),
		replies[6],
		expect.stringMatching(/^Human: 11/),
		'',
	]);
});

test('input that ends in mid-game is exit 1, with a message', async () => {
	expect(await run('', [])).toMatchObject({code: 1, err: 'maxit: Input ended in the middle of a game.\n'});
});

test('reads lines split across chunks, CRLF, a last line with no end, and refuses a huge one', async () => {
	const chunks = ['\uFEFF11', '22\r', `\n${'x'.repeat(5000)}`, 'x'.repeat(5000), '\n1234'];
	const {code, out} = await run('mastermind --secret 1234', Readable.from(chunks, {objectMode: false}));
	expect(code).toBe(0);
	expect(out).toMatch(/1122: 1 exact, 1 misplaced[^]*That line is over 1000 characters long[^]*Correct/);
});

test('Mastermind goes on until the answer is no, with a new code', async () => {
	const input = ['1211', 'undo', 'check 3456', 'help', '1122', 'maybe', 'Y', ...Array(4).fill('6666'), 'no'];
	const {code, out} = await run('mastermind --secret 1122 --guesses 4 --seed s', input);
	expect(code).toBe(0);
	expect(out).toMatch(
		/\n1211: 1 exact, 2 misplaced\n[^]*Guesses left: 4[^]*1,296 codes remain\. 3456 fits[^]*check \(alone/,
	);
	expect(out).toMatch(
		/\nCorrect[^]*Play again\? \(y\/n\) \nType y, n, swap or review\.[^]*\nThe code was (?!1122)\d{4}/,
	);
});

test('the easy game marks each peg', async () => {
	const {out} = await run('mastermind --secret 1122 --feedback pegs', ['1211']);
	expect(out).toContain('1211: 1 exact, 2 misplaced (exact, misplaced, misplaced, absent)');
});

test('with a secret, the computer scores itself', async () => {
	const {code, out} = await run('mastermind --breaker computer --secret 4321 --colours 4');
	expect(code).toBe(0);
	expect(out).toMatch(/4321: 4 exact, 0 misplaced\nCorrect! Computer wins/);
});

test('answering 0 and 0 to everything gets an explanation and a way out', async () => {
	const {code, out} = await run('mastermind --breaker computer --colours 4', [
		'0 exact, 0 misplaced',
		'0 0',
		'0 0',
		'what',
		'4444',
	]);
	expect(code).toBe(0);
	expect(out).toMatch(
		/Computer plays \d{4}[^]*contradict each other[^]*as in 2=0,0[^]*Type ROW=ANSWER or your code[^]*Answer 2 was wrong/,
	);
});

test('tic-tac-toe asks what the flags leave open', async () => {
	const {out} = await run('tic-tac-toe', ['0', 'O', '', 'quit']);
	expect(out).toMatch(
		/^Play as X or O\?.*\nType x or o\.\n.*\nWhich opponent\?.*\nComputer plays \d \d\nHuman: O {3}Computer: X/,
	);
	expect(await run('tictactoe --opponent human', ['quit'])).toMatchObject({
		code: 0,
		out: expect.not.stringContaining('opponent'),
	});
});

test('a script that skips the questions gets the defaults', async () => {
	const {out} = await run('tictactoe', ['(0, 0)', 'quit']);
	expect(out).toContain('Computer plays 1 1');
});

test('a drawn game of tic-tac-toe', async () => {
	const {out} = await run('tictactoe --play-as x --opponent human', '00 11 22 10 12 02 20 21 01'.split(' '));
	expect(out).toContain('2   O   X   X\nDraw game.');
});

test.each([{TERM: 'dumb'}, {INK_SCREEN_READER: 'true'}])(
	'a terminal with %j is asked which game',
	async env => {
		const {out} = await run('', ['9', 'Mastermind', 'quit'], {terminal: true, env});
		expect(out).toMatch(
			/^1\. Maxit\n[^]*Which game\? Type a number from 1 to 3, or quit\..*\nWhich game\? Code breaker: You\. Pegs: 4\./,
		);
		expect((await run('', ['quit'], {terminal: true, env})).code).toBe(0);
	},
);

test('at a terminal a game is saved, continued, counted, reviewed and retried', async () => {
	const options = atTerminal(scratch());
	const left = await run(`${board} greedy`, [...lost.slice(0, 2), 'quit'], options);
	expect(left.out).toMatch(/Saved. Play on with: maxit continue\n$/);
	const {out} = await run('continue', lost.slice(2), options);
	expect(out).toMatch(
		/^Human: 37[^]*Costliest move: 1, a1\.\nBlunder\. It costs 27 points.*\n.*maxit review\n/,
	);
	expect((await run('stats', [], options)).out).toMatch(
		/^Maxit\n {2}Assisted.*\n {2}Greedy +\d +\d +\d[^]*Mastermind\n {2}No finished games yet/,
	);

	const review = await run('review', ['0', '1', 'c1', 'quit'], options);
	expect(review.out).toMatch(
		/With best play: Human wins by 17\.\n1\. Human a1 11: Blunder[^]*Type a number from 1 to 9[^]*Human: 29/,
	);
	expect((await run('review', [''], options)).out).toMatch(/retry from move: $/);
	expect((await run('review', [], {folder: options.folder})).out).toMatch(/wins, \d+ to \d+\.\n$/);
});

test('a replayed seed is not a game on your own, and a seed that is new to you is', async () => {
	const options = atTerminal(scratch());
	const {out} = await run('mastermind --seed s --colours 4 --guesses 4', Array(4).fill('1111'), options);
	await run('mastermind --seed s --colours 4', [/The code was (\d+)/.exec(out)[1]], options);
	expect((await run('stats', [], options)).out).toMatch(
		/On your own.*\n.* 0 +0 +1 .*\n\n +Assisted.*\n +You break +1 /,
	);
});

test('review takes a number or a file, and prints JSON', async () => {
	const options = atTerminal(scratch());
	await run(`${board} greedy`, lost, options);
	await run('mastermind --breaker computer --colours 4', ['4 0'], options);
	const rows = async which =>
		(await run(`review ${which} --json`, [], options)).out.trim().split('\n').map(JSON.parse);
	const second = await rows('2 --think 500');
	expect(second).toMatchObject({length: 9, 0: {ply: 1, move: 'a1', best: 'c1', cost: 27, exact: true}});
	const [file] = readdirSync(`${options.folder}/finished`).sort();
	expect(await rows(`${options.folder}/finished/${file}`)).toEqual(second);
	expect(await rows('')).toMatchObject([{ply: 1, move: '1123', cost: 0}]);
	expect((await run('review 3', [], options)).err).toContain(
		'There is no finished game 3; see maxit history.',
	);
	expect((await run('review 0', [], options)).err).toContain('the newest is 1');
});

test('an unfinished game can be reviewed from its file, once it has a move', async () => {
	const options = atTerminal(scratch());
	const review = async () =>
		run(`review ${options.folder}/unfinished/${readdirSync(`${options.folder}/unfinished`)[0]}`);
	await run(`${board} human`, ['hint', 'quit'], options);
	expect((await review()).err).toContain('no move to review');
	await run('continue', ['c1', 'quit'], options);
	expect((await review()).out).toMatch(/1\. Player 1 c1 29: Best.*\n$/);
});

test("the review lists a keeper's answers without grades", async () => {
	const options = atTerminal(scratch());
	const {out} = await run('mastermind --breaker computer --colours 4', ['4 0'], options);
	expect(out).not.toContain('Costliest');
	expect((await run('review', ['quit'], options)).out).toContain('2. Human 4,0\n');
});

test('the last lines do not wait for a slow review', async () => {
	let now = 0;
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 150));
	const {out} = await run(
		'tictactoe --play-as x --opponent human',
		['00', '10', '11', '20', '22'],
		atTerminal(scratch()),
	);
	clock.mockRestore();
	expect(out).toMatch(/Player 1 wins.*\nGo through the game/);
});

test('an unwritable folder gets one notice, and play goes on', async () => {
	const folder = `${scratch()}/blocked`;
	writeFileSync(folder, '');
	const {code, out, err} = await run(`${board} greedy`, lost, atTerminal(folder));
	expect(code).toBe(0);
	expect(err).toMatch(/^This game is not being saved \(ENOTDIR\).*\n$/);
	expect(out).not.toContain('maxit review');
});

/** Tries every square in turn until the game is over, whatever the board. */
const sweep = Array(13)
	.fill(['a', 'b', 'c'].flatMap(row => [1, 2, 3].map(column => row + column)))
	.flat();

test('the menu has the settings, a rated game, par, a swap and the sum of both legs', async () => {
	const options = atTerminal(scratch());
	const changes = ['size 3', 'deal: nonsense', 'colour 4', '--first=human', 'Thinking time 3 s', ''];
	const {code, out} = await run(
		'--seed s',
		['1', ...changes, 'hint', ...sweep, 'swap', ...sweep, 'n'],
		options,
	);
	expect(code).toBe(0);
	expect(out).toMatch(
		/Opponent: Matched\. Size: 5×5\..*Deal: Fair\.[^]*Deal can be Fair, [^]*The settings are opponent, size/,
	);
	expect(out).toMatch(
		/3×3 · Level 2 · rated\n[^]*A hint makes this game unrated[^]*; par was a win by [123]\.\nRating \d+ \([-+]?\d+\)\.\n/,
	);
	expect(out).toMatch(
		/3×3 · Level 2\n[^]*; par was a loss by [123]\.\n.* over both legs\.\n[^]*Which game\? \n$/,
	);
	expect((await run('', ['1'], options)).out).toMatch(/Size: 3×3.*Thinking time: 3 s/);
});

test('from the menu a result can be reviewed and retried, and a refusal returns to the menu', async () => {
	const lines = [
		'continue',
		'tictactoe',
		'opponent human',
		'',
		'00',
		'resign',
		'review',
		'',
		'review',
		'1',
		'resign',
		'n',
		'stats',
	];
	const {out} = await run('', lines, atTerminal(scratch()));
	expect(out).toMatch(
		/There is no unfinished game[^]*Player 1 wins by resignation\.[^]*You can also type rematch, swap or review/,
	);
	expect(out).toMatch(
		/1\. Player 1 X 0 0: Best[^]*Player 2 wins by resignation\.[^]*You can also type rematch or swap[^]*Human +1 +0 +0/,
	);
});

test('resigning at Mastermind shows the code, unless the code is yours', async () => {
	expect((await run('mastermind --secret 1234', ['resign'])).out).toContain('\nThe code was 1234.\n');
	expect((await run('mastermind --breaker computer', ['resign'])).out).toContain(
		'\nComputer wins by resignation.\n',
	);
});

test('the history lists every game, as text and as JSON', async () => {
	const options = atTerminal(scratch());
	expect((await run('history', [], options)).out).toContain('No games yet');
	await run('3 greedy --start fair --seed a', sweep, options);
	await run('mastermind --colours 4 --secret 1234', ['1111', '1234'], options);
	await run('mastermind --seed hidden', ['1111', 'quit'], options);
	await run('3 --start fair --seed b', ['resign'], options);
	expect((await run('history', [], options)).out.split('\n').map(line => line.slice(18))).toEqual([
		expect.stringMatching(/^Maxit · 3×3 · Smart: Resigned, par \+\d, rating \d+ \(-\d+\) {2}\[review 1\]$/),
		'Mastermind · 4 pegs, 6 colours · You break: Unfinished  [continue 1]',
		expect.stringMatching(/: Won in 2, par 3\.54, accuracy 0%, assisted {2}\[review 2\]$/),
		expect.stringMatching(/Greedy: Lost by \d+, par \+\d, accuracy \d+%, rating/),
		'',
	]);
	const json = (await run('history --json', [], options)).out;
	expect(json).not.toContain('hidden');
	expect(json.trim().split('\n').map(JSON.parse)).toMatchObject([
		{number: 1, result: 'lost', resigned: true, rated: true, margin: null, seed: 'b'},
		{number: 1, result: 'unfinished', moves: 1},
		{number: 2, guesses: 2, rating: null, assisted: true},
		{number: 3, game: 'maxit', variant: '3×3', opponent: 'greedy', margin: expect.any(Number)},
	]);
	const [stats] = (await run('stats --json', [], options)).out.split('\n');
	expect(JSON.parse(stats)).toMatchObject({
		rating: {history: {length: 2}},
		trends: [{variant: '3×3'}],
		own: {length: 2},
	});
	expect((await run('continue 2', [], options)).err).toContain('no unfinished game 2');
});

test("the menu's history pages, finds, deletes, reviews and continues", async () => {
	const options = atTerminal(scratch());
	await run(`${board} greedy`, lost, options);
	for (let game = 0; game < 10; game++)
		await run('tictactoe --play-as x --opponent human', ['11', 'quit'], options);
	const lines = [
		'history',
		'12',
		'more',
		'more',
		'delete 1',
		'n',
		'delete 1',
		'y',
		'find 3x3 WON',
		'1',
		'',
		'history',
		'',
		'history',
		'9',
		'quit',
	];
	const {out} = await run('', lines, options);
	expect(out).toMatch(
		/no such game; the list has 11\.[^]*11\. .*Maxit[^]*No more games[^]*Delete this game\? \(y\/n\)/,
	);
	expect(out).toMatch(/ 1\. .*Maxit · 3×3[^]*With best play[^]*10\. .*Maxit[^]*Player 2, your move/);
});

test('a damaged save is reported once', async () => {
	const folder = scratch();
	writeFileSync(`${folder}/preferences.json`, '{');
	const session = new Session(folder, {}, {stdin: {}});
	session.show = vi.fn();
	session.store.preferences.recall('maxit');
	session.store.preferences.remember('maxit', {});
	expect(session.show).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('it is damaged'));
});

test('a screen reader is told where it may go, once a move, and gets no bars', async () => {
	const options = {terminal: true, env: {INK_SCREEN_READER: 'true'}, folder: scratch()};
	const {out} = await run(`${board} greedy`, ['z9', ...lost], options);
	expect(out.match(/^Take a number from .*:/gm).slice(0, 2)).toEqual([
		'Take a number from any square:',
		'Take a number from row c or column 1:',
	]);
	expect((await run('stats', [], options)).out).toMatch(/Greedy[ \d]+\n/);
});

test('--sound rings for an illegal move and for a win', async () => {
	const command = `${scratchFile('9 .\n. 1')} greedy`;
	const rings = async flag => (await run(`${command} ${flag}`, ['a2', 'a1'])).out.split('\u0007').length - 1;
	expect([await rings('--sound'), await rings('')]).toEqual([2, 0]);
});
