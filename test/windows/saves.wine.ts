import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {example} from '../support/matches.js';
import {savesIn} from '../support/program.js';
import {dataFolder, homeFile, onWindows, success, typed} from './support.js';

const board = homeFile('board.txt', example);
const movesOn = shelf =>
	savesIn({dataFolder}, shelf).map(file => JSON.parse(readFileSync(file, 'utf8')).moves);

test('a game keeps to one file, is continued to its end, and is in the history', async () => {
	const begun = await onWindows([board, 'human'], typed('c1', 'b1', 'b2', 'quit'));
	expect(begun).toMatchObject(success);
	expect(begun.stdout).toContain('Saved.');
	expect(movesOn('unfinished')).toEqual([['c1', 'b1', 'b2']]);

	const continued = await onWindows(['continue'], typed('a2', 'a3', 'a1'));
	expect(continued).toMatchObject(success);
	expect(continued.stdout).toContain('Player 1 wins');
	expect(movesOn('unfinished')).toEqual([]);
	expect(movesOn('finished')).toEqual([['c1', 'b1', 'b2', 'a2', 'a3', 'a1']]);

	const history = await onWindows(['history', '--json']);
	expect(history).toMatchObject(success);
	expect(JSON.parse(history.stdout)).toMatchObject({game: 'maxit', moves: 6, margin: 17});
});
