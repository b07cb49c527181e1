import {setImmediate} from 'node:timers/promises';
import {expect, test, vi} from 'vitest';
import {Controller} from '../../source/match/controller.js';
import {example, matchOf, thinker} from '../support/matches.js';

const against = (opponent, moves, more) => matchOf('maxit', {board: example, opponent, ...more}, moves);
const movesOf = controller => controller.snapshot().match.moves;

async function settled(controller) {
	const busy = ({mover, advice}) => (mover !== undefined && mover !== 'human') || advice === 'coming';
	while (busy(controller.snapshot())) await controller.changed();
}

/** A thinker that answers only when told to. */
function heldThinker() {
	const asked = [];
	return {
		asked,
		thinker: (_game, question, _ms, signal) => new Promise(reply => asked.push({question, signal, reply})),
	};
}

test("a person's move is saved and shown before the computer's reply", async () => {
	const save = vi.fn();
	const controller = new Controller(against('greedy'), {thinker, save});
	controller.play('B2');
	expect(controller.snapshot()).toMatchObject({turn: 1, mover: 'greedy', match: {moves: ['b2']}});
	expect(() => controller.play('b1')).toThrow("It is the computer's turn.");
	await settled(controller);
	expect(save.mock.calls.map(([match]) => match.moves)).toEqual([['b2'], ['b2', 'b1']]);
	expect(controller.snapshot().match.assisted).toBe(false);
});

test('undo goes back to the last decision, and redo returns', () => {
	const controller = new Controller(against('greedy', ['b2', 'b1', 'c1', 'c3']), {thinker, save: vi.fn()});
	expect(() => controller.redo()).toThrow('nothing to redo');
	controller.undo();
	controller.undo();
	expect(() => controller.undo()).toThrow('nothing to undo');
	controller.redo();
	expect(controller.snapshot()).toMatchObject({
		undone: ['c1', 'c3'],
		match: {moves: ['b2', 'b1'], assisted: true},
	});
	controller.play('a1');
	expect(controller.snapshot().undone).toEqual([]);
});

test("undo leaves the computer's opening, and takes one move between two people", () => {
	expect(() => new Controller(against('greedy', ['c1'], {first: 'computer'}), {}).undo()).toThrow(
		'nothing to undo',
	);
	const controller = new Controller(against('human', ['b2', 'b1']), {save: vi.fn()});
	controller.undo();
	expect(movesOf(controller)).toEqual(['b2']);
});

test('undo while the computer thinks, then another move, gets exactly one reply', async () => {
	const {asked, thinker: held} = heldThinker();
	const controller = new Controller(against('expert'), {thinker: held, save: vi.fn()});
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
	const {asked, thinker: held} = heldThinker();
	const controller = new Controller(against('human'), {thinker: held, save: vi.fn()});
	controller.hint();
	controller.play('b2');
	asked[0].reply({text: 'stale'});
	await setImmediate();
	expect(controller.snapshot()).toMatchObject({advice: undefined, match: {assisted: true}});
});

test.each(['random', 'smart', 'expert'])('hints and undos never change how %s plays', async opponent => {
	const play = async meddling => {
		const controller = new Controller(matchOf('maxit', {size: '4', opponent}), {thinker, save: vi.fn()});
		const step = async command => {
			command();
			await settled(controller);
		};

		while (controller.snapshot().mover) {
			const {position} = controller.snapshot().view;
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
	const {asked, thinker: held} = heldThinker();
	const controller = new Controller(matchOf('mastermind', {secret: '6543'}, ['1122']), {
		thinker: held,
		save: vi.fn(),
	});
	controller.hint();
	controller.check('1234');
	expect(asked).toHaveLength(2);
	expect(JSON.stringify(asked.map(({question}) => question))).not.toContain('6543');
});

test('a finished game takes no move, and an open one has nothing to check', () => {
	expect(() => new Controller(against('human', ['a1'], {board: '1 .\n. 2'}), {}).play('b2')).toThrow(
		'The game is over.',
	);
	expect(() => new Controller(against('human'), {}).check('')).toThrow('Nothing is hidden');
});
