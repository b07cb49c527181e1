import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {written} from '../../../source/common/message.js';
import {mastermind as game} from '../../../source/games/mastermind/index.js';
import {analyse, viewOf} from '../../support/matches.js';

function insightAfter(moves, move) {
	const view = viewOf('mastermind', {pegs: '3', colours: '4', secret: '234'}, moves);
	const found = analyse('mastermind', view, move ? [move] : []);
	const played = found.find(one => one.move === move);
	return room => game.insight(view, found[0], played, room).map(written);
}

test('lists the codes that remain, and a better guess', () => {
	expect(insightAfter(['111', '222', '333'], '444')({columns: 12, rows: 9})).toEqual([
		'6 codes remain',
		'234 243 324',
		'342 423 432',
		expect.stringMatching(/^Better guess: \d{3}$/),
	]);
});

test('has no better guess for one that was best', () => {
	const lines = insightAfter(['111', '222', '333', '244', '243'], '234')({columns: 30, rows: 9});
	expect(lines).toEqual(['1 code remains', '234']);
});

test('cuts a list that nearly fits, and leaves out one that is far too long', () => {
	const room = {columns: 19, rows: 5};
	expect(insightAfter(['111'])(room).slice(0, 4)).toEqual([
		'27 codes remain',
		'222 223 224 232 233',
		'234 242 243 244 322',
		'323 324 332 333 …',
	]);
	expect(insightAfter([])(room)).toEqual(['64 codes remain', expect.stringMatching(/^Best guess: /)]);
});

test('keeps within its room', async () => {
	const linesIn = insightAfter(['111'], '222');
	await fc.assert(
		fc.property(fc.integer({min: 22, max: 60}), fc.integer({min: 2, max: 20}), (columns, rows) => {
			const lines = linesIn({columns, rows});
			expect(lines.length).toBeLessThanOrEqual(rows);
			expect(lines.filter(line => line.length > columns)).toEqual([]);
		}),
	);
});

test("a daily's picture shows the answers, and a puzzle's state has its code", () => {
	const view = viewOf('mastermind', {secret: '1234'}, ['1356']);
	expect(game.daily.picture(view)).toEqual(['🟩🟨⬜⬜']);
	expect(game.play(game.puzzles.stateOf(view, ['1234']), '1234').phase).toBe('solved');
});
