import {setImmediate} from 'node:timers/promises';
import {expect, test, vi} from 'vitest';
import {Controller} from '../../source/match/controller.js';
import {engine, example, matchOf} from '../support/matches.js';

const against = (opponent, moves, more) => matchOf('maxit', {board: example, opponent, ...more}, moves);
const movesOf = controller => controller.snapshot().match.moves;

async function settled(controller) {
	const busy = ({mover, advice}) => mover === 'computer' || advice === 'coming';
	while (busy(controller.snapshot())) await controller.changed();
}

/** An engine that answers only when told to, and does not ponder. */
function heldEngine() {
	const asked = [];
	return {
		asked,
		held: async (_game, job, {signal, optional}) =>
			optional ? undefined : new Promise(reply => asked.push({job, signal, reply})),
	};
}

test("a person's move is saved and shown before the computer's reply", async () => {
	const save = vi.fn();
	const controller = new Controller(against('greedy'), {engine, save});
	controller.play('B2');
	expect(controller.snapshot()).toMatchObject({turn: 1, mover: 'computer', match: {moves: ['b2']}});
	expect(() => controller.play('b1')).toThrow("It is the computer's turn.");
	await settled(controller);
	expect(save.mock.calls.map(([match]) => match.moves)).toEqual([['b2'], ['b2', 'b1']]);
	expect(controller.snapshot().match.assisted).toBe(false);
});

test('undo goes back to the last decision, and redo returns', () => {
	const controller = new Controller(against('greedy', ['b2', 'b1', 'c1', 'c3']), {engine, save: vi.fn()});
	expect(() => controller.redo()).toThrow('nothing to redo');
	controller.undo();
	controller.undo();
	expect(() => controller.undo()).toThrow('nothing to undo');
	controller.redo();
	expect(controller.snapshot()).toMatchObject({
		node: {children: {length: 1}},
		match: {moves: ['b2', 'b1'], assisted: true},
	});
	controller.play('a1');
	expect(() => controller.redo()).toThrow();
});

test("undo leaves the computer's opening, and takes one move between two people", () => {
	expect(() => new Controller(against('greedy', ['c1'], {first: 'computer'}), {}).undo()).toThrow(
		'nothing to undo',
	);
	const controller = new Controller(against('human', ['b2', 'b1']), {save: vi.fn()});
	controller.undo();
	expect(movesOf(controller)).toEqual(['b2']);
});

test('after the end an undo starts practice, so that one game counts once', () => {
	const save = vi.fn();
	const match = against('human', [], {board: '1 .\n. 2'});
	const controller = new Controller(match, {save});
	for (const command of ['play', 'undo', 'redo']) controller[command]('a1');
	expect(
		save.mock.calls.map(([{id, practice}, result]) => [id === match.id, practice, result?.winner]),
	).toEqual([
		[true, false, 0],
		[false, true, undefined],
		[false, true, 0],
	]);
});

test('undo while the computer thinks, then another move, gets exactly one reply', async () => {
	const {asked, held} = heldEngine();
	const controller = new Controller(against('expert'), {engine: held, save: vi.fn()});
	controller.play('b2');
	controller.undo();
	controller.play('b2');
	expect(asked.map(({signal}) => signal.aborted)).toEqual([true, false]);
	asked[0].reply({move: 'b3', proven: false});
	asked[1].reply({move: 'b1', proven: true});
	await setImmediate();
	expect(controller.snapshot()).toMatchObject({proven: true, match: {moves: ['b2', 'b1']}});
});

test('a hint that comes after the move is dropped', async () => {
	const {asked, held} = heldEngine();
	const controller = new Controller(against('human'), {engine: held, save: vi.fn()});
	controller.hint();
	controller.play('b2');
	asked[0].reply([{move: 'c1', value: 17, exact: true}]);
	await setImmediate();
	expect(controller.snapshot()).toMatchObject({advice: undefined, match: {assisted: true}});
	expect(controller.snapshot().root.evaluations).toHaveLength(1);
});

test.each(['random', 'smart', 'expert'])('hints and undos never change how %s plays', async opponent => {
	const play = async meddling => {
		const controller = new Controller(matchOf('maxit', {size: '4', opponent}), {engine, save: vi.fn()});
		const step = async command => {
			command();
			await settled(controller);
		};

		while (controller.snapshot().mover) {
			const {position} = controller.snapshot().node.view;
			const move = [...'abcd']
				.flatMap(row => [1, 2, 3, 4].map(column => row + column))
				.find(
					(name, square) =>
						position.cells[square] !== null &&
						(position.current === null ||
							square % 4 === position.current % 4 ||
							square >> 2 === position.current >> 2),
				);
			if (meddling)
				for (const command of ['hint', 'play', 'undo']) await step(() => controller[command](move));
			await step(() => controller.play(move));
		}

		return movesOf(controller);
	};

	expect(await play(true)).toEqual(await play(false));
});

test('the coach is never sent the secret', () => {
	const {asked, held} = heldEngine();
	const controller = new Controller(matchOf('mastermind', {secret: '6543'}, ['1122']), {
		engine: held,
		save: vi.fn(),
	});
	controller.hint();
	controller.check('1234');
	expect(asked).toHaveLength(2);
	expect(JSON.stringify(asked.map(({job}) => job))).not.toContain('6543');
});

test('a finished game takes no move, and an open one has nothing to check', () => {
	expect(() => new Controller(against('human', ['a1'], {board: '1 .\n. 2'}), {}).play('b2')).toThrow(
		'The game is over.',
	);
	expect(() => new Controller(against('human'), {}).check('')).toThrow('Nothing is hidden');
});
