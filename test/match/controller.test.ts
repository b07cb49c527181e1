import {setImmediate} from 'node:timers/promises';
import {expect, test, vi} from 'vitest';
import {written} from '../../source/common/message.js';
import {Controller} from '../../source/match/controller.js';
import {Forfeit} from '../../source/match/players.js';
import {Store} from '../../source/storage/store.js';
import {engine, example, matchOf} from '../support/matches.js';
import {scratch} from '../support/scratch.js';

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

test('no change is shown before it is saved', async () => {
	let saved = against('greedy');
	const controller = new Controller(saved, {engine, save: match => (saved = match)});
	const shown = [];
	controller.subscribe(() => shown.push([controller.snapshot().match, saved]));
	for (const [command, argument] of [['play', 'b2'], ['hint', 'move'], ['undo'], ['resign']]) {
		controller[command](argument);
		await settled(controller);
	}

	expect(new Set(shown.map(([{moves}]) => moves.join()))).toEqual(new Set(['b2', 'b2,b1', '']));
	for (const [match, savedByThen] of shown) expect(match).toEqual(savedByThen);
});

test('undo goes back to the last decision, and redo returns', () => {
	const controller = new Controller(against('greedy', ['b2', 'b1', 'c1', 'c3']), {engine, save: vi.fn()});
	expect(controller.canRedo()).toBe(false);
	controller.undo();
	controller.undo();
	expect(controller.canUndo()).toBe(false);
	controller.redo();
	expect(controller.snapshot()).toMatchObject({
		node: {children: {length: 1}},
		match: {moves: ['b2', 'b1'], assisted: true},
	});
	controller.play('a1');
	expect(controller.canRedo()).toBe(false);
});

test("undo leaves the computer's opening, and takes one move between two people", () => {
	expect(new Controller(against('greedy', ['c1'], {first: 'computer'}), {}).canUndo()).toBe(false);
	const controller = new Controller(against('human', ['b2', 'b1']), {save: vi.fn()});
	controller.undo();
	expect(movesOf(controller)).toEqual(['b2']);
});

test('after the end an undo starts practice, so that one game counts once', () => {
	const save = vi.fn();
	const match = against('human', [], {board: '1 .\n. 2'});
	const controller = new Controller(match, {save});
	controller.play('a1');
	controller.undo();
	controller.redo();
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
	controller.hint('move');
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
			const {match, node} = controller.snapshot();
			const [move] = match.game.legalMoves(node.view);
			if (meddling) {
				await step(() => controller.hint('move'));
				await step(() => controller.play(move));
				await step(() => controller.undo());
			}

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
	controller.hint('move');
	controller.check('1234');
	expect(asked).toHaveLength(2);
	expect(JSON.stringify(asked.map(({job}) => job))).not.toContain('6543');
});

test('a finished game takes no move', () => {
	expect(() => new Controller(against('human', ['a1'], {board: '1 .\n. 2'}), {}).play('b2')).toThrow(
		'The game is over.',
	);
});

test('there is no redo after a resignation', () => {
	const controller = new Controller(against('human', ['b2', 'b1']), {save: vi.fn()});
	controller.undo();
	controller.resign();
	expect(controller.canRedo()).toBe(false);
});

test('a hint goes from the nudge to the move, and then between the line and the move', async () => {
	const controller = new Controller(against('human'), {engine, save: vi.fn()});
	const given = [];
	for (let press = 0; press < 4; press++) {
		controller.hint('nudge');
		await settled(controller);
		given.push(controller.snapshot().advice);
	}

	expect(given.map(({step, move}) => [step, move])).toEqual([
		['nudge', undefined],
		['move', 'c1'],
		['line', 'c1'],
		['move', 'c1'],
	]);
	expect(written(given[0].text)).not.toContain('c1');
	expect(written(given[2].text)).toMatch(/^Then they take/);
});

test('a check says whether a guess fits, and a keeper gets no hint', async () => {
	const controller = new Controller(matchOf('mastermind', {secret: '6543'}, ['1122']), {
		engine,
		save: vi.fn(),
	});
	controller.check('3456');
	await settled(controller);
	expect(written(controller.snapshot().advice.text)).toContain('3456 fits every clue.');
	const keeper = new Controller(matchOf('mastermind', {breaker: 'computer'}, ['1122']), {});
	expect(keeper.whyNoAdvice()).toContain('Only you know the code');
});

test.each([
	['greedy', ['b2'], 0],
	['greedy', [], 0],
	['human', ['b2'], 1],
])('against %s after %j, seat %i resigns', (opponent, moves, seat) => {
	const save = vi.fn();
	const controller = new Controller(against(opponent, moves), {engine, save});
	controller.resign();
	expect(save).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({resigned: seat, moves}), {
		winner: 1 - seat,
	});
	expect(controller.whyNoAdvice()).toBe('The game is over.');
});

test('a reply waits for the pause, and is dropped once the controller is stopped', async () => {
	let resume;
	const pause = async () => new Promise(resolve => (resume = resolve));
	const controller = new Controller(against('greedy', ['b2']), {engine, pause});
	controller.start();
	await setImmediate();
	controller.stop();
	resume();
	await setImmediate();
	expect(movesOf(controller)).toEqual(['b2']);
});

test('a judged move that is taken back before its grade gets no reply', async () => {
	const {asked, held} = heldEngine();
	const controller = new Controller(against('greedy'), {engine: held, save: vi.fn(), judged: true});
	controller.play('b2');
	controller.undo();
	asked[0].reply(undefined);
	await setImmediate();
	expect(asked.map(({job}) => job.kind)).toEqual(['analyse']);
});

test('a bot that forfeits loses a game whose moves are all still saved, without its command', async () => {
	const store = new Store(scratch(), vi.fn());
	const move = vi
		.fn()
		.mockResolvedValueOnce({move: 'b1'})
		.mockRejectedValueOnce(new Forfeit('The bot exited.'));
	const controller = new Controller(against('bot', [], {bot: 'python3 mine.py'}), {
		bot: {move},
		save: (match, result) => store.save(match, result),
	});
	for (const square of ['b2', 'c1']) {
		controller.play(square);
		await settled(controller);
	}

	store.flush();
	expect(controller.snapshot()).toMatchObject({result: {winner: 0}, advice: {text: 'The bot exited.'}});
	const [saved] = store.latest('finished', 9);
	expect([saved, store.hasUnfinished()]).toMatchObject([{moves: ['b2', 'b1', 'c1'], resigned: 1}, false]);
	expect(JSON.stringify(saved.deal)).not.toContain('mine.py');
});
