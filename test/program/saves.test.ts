import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {seeded} from '../../source/common/random.js';
import {Store} from '../../source/storage/store.js';
import {example} from '../support/matches.js';
import {launch, savesIn} from '../support/program.js';
import {bin, dataFolderIn} from '../support/pty.js';
import {scratch, scratchFile} from '../support/scratch.js';

const board = scratchFile(example);
const movesIn = ({dataFolder}) => {
	const store = new Store(dataFolder, () => undefined);
	const matches = store.latest('unfinished', 99);
	store.flush();
	return matches.map(({moves}) => moves);
};

// Along each row and back along the next: legal on any 10×10 board.
const snake = [...'abcdefghij'].flatMap((row, index) =>
	Array.from({length: 10}, (_, step) => row + (index % 2 ? 10 - step : step + 1)),
);

test('kill -9 at random moments loses no move that was shown', async () => {
	const random = seeded('kill', 'moments');
	const home = scratch();
	const ones = scratchFile('1 '.repeat(100));
	let saved = [];
	for (let round = 0; round < 8; round++) {
		const game = launch(round === 0 ? `${ones} human` : 'continue', {home});
		const shown = () =>
			/Player 1 (\d+) +Player 2 (\d+)/
				.exec(game.text)
				?.slice(1)
				.reduce((sum, score) => sum + Number(score), 0);
		await game.until(() => shown() === saved.length);
		await game.press(
			snake
				.slice(saved.length, saved.length + 12)
				.map(move => `${move}\r`)
				.join(''),
			() => shown() > saved.length,
		);
		await sleep(random(40));
		await game.stop();
		expect(movesIn(game)).toHaveLength(1);
		[saved] = movesIn(game);
		expect(saved).toEqual(snake.slice(0, saved.length));
		expect(saved.length).toBeGreaterThanOrEqual(shown());
	}
});

test('two copies at once keep both games, even from one save', async () => {
	const home = scratch();
	const first = launch(`${board} human`, {home});
	await first.press('b2\r', 'Player 1 22');
	const second = launch('continue', {home});
	await second.until('Player 1 22');
	await Promise.all([first.press('b1\r', 'Player 2 26'), second.press('b3\r', 'Player 2 15')]);
	expect(movesIn(first).map(String).sort()).toEqual(['b2,b1', 'b2,b3']);
});

test('a cut-off file and a newer one are reported and left, and the game before them goes on', async () => {
	const home = scratch();
	const first = launch(`${board} human`, {home});
	await first.press('b2\r', 'Player 1 22');
	await first.stop();
	const [file] = savesIn(first, 'unfinished');
	const text = readFileSync(file, 'utf8');
	const bad = {
		'99980101T000000000Z-a.json': text.slice(0, 50),
		'99980101T000000001Z-a.json': text.replace(/"version":\d+/, '"version":99'),
	};
	for (const [name, content] of Object.entries(bad))
		writeFileSync(path.join(path.dirname(file), name), content);

	const second = launch('continue', {home});
	await second.press('b1\r', 'Player 2 26');
	second.type('q');
	await second.exited;
	expect(second.text).toMatch(/newer version[^]*it is damaged/);
	expect(
		savesIn(second, 'unfinished')
			.slice(0, 2)
			.map(one => readFileSync(one, 'utf8')),
	).toEqual(Object.values(bad));
});

test('an unwritable folder gets a notice, and play goes on', async () => {
	const home = scratch();
	mkdirSync(path.dirname(dataFolderIn(home)), {recursive: true});
	writeFileSync(dataFolderIn(home), '');
	const game = launch(`${board} greedy`, {home});
	await game.press('b2\r', /You 22 {3}Computer 26[^]*not being saved/);
});

test.each([0, 1])('a disk that takes %i blocks more keeps the last save', async blocks => {
	const home = scratch();
	// The save of this board is longer than a block, so the write is cut short rather than refused.
	const first = launch(`${scratchFile('-100 '.repeat(100))} human --seed ${'s'.repeat(200)}`, {home});
	await first.press('b2\r', 'Player 1 -100');
	await first.stop();
	const full = launch('', {
		home,
		command: ['sh', '-c', `ulimit -f ${blocks}; exec "$0" "$1" continue`, process.execPath, bin],
	});
	await full.press('b1\r', /Player 2 -100[^]*not being saved/);
	full.type('q');
	await full.exited;
	expect([movesIn(full), full.text.includes('Saved')]).toEqual([[['b2']], false]);
});
