import {once} from 'node:events';
import {Worker} from 'node:worker_threads';
import {buildSync} from 'esbuild';
import {afterEach, expect, onTestFinished, test, vi} from 'vitest';
import {engine} from '../../../../source/games/maxit/engine/index.js';
import {afresh, dealt} from './support.js';

const position = dealt(6, 19);
let solo;
const alone = () => (solo ??= afresh(position));

afterEach(() => vi.restoreAllMocks());

test('a short proof calls no helper', () => {
	const start = vi.fn();
	afresh(dealt(5, 1), {helpers: {count: 3, start}});
	expect(start).not.toHaveBeenCalled();
});

test('a long proof calls every helper, and one that comes after the end returns at once', () => {
	const tasks = [];
	const helpers = {count: 3, start: task => tasks.push(task)};
	afresh(dealt(6, 1), {nodes: 1_400_000, helpers, cancelled: () => tasks.length > 0});
	expect(new Set(tasks.map(({thread}) => thread))).toEqual(new Set([1, 2, 3]));
	expect(engine.runHelper(structuredClone(tasks[0]))).toBeUndefined();
});

/** Analyses with a second copy of the engine in place of a thread. It does `mostPolls` of each task's first test. */
async function withStandIn(mostPolls) {
	vi.resetModules();
	const other = await import('../../../../source/games/maxit/engine/index.js');
	const tasks = [];
	const cancelled = () => {
		for (const task of tasks.splice(0)) {
			let polls = 0;
			const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('ok');
			const stays = () => wait.mock.calls.length === 1 && ++polls < mostPolls;
			vi.spyOn(Atomics, 'load').mockImplementation((words, index) => (stays() ? words[index] : -1));
			other.engine.runHelper(structuredClone(task));
			vi.restoreAllMocks();
		}

		return false;
	};

	return afresh(position, {cancelled, helpers: {count: 1, start: task => tasks.push(task)}});
}

test("a helper's work saves the leader's", async () => {
	const {best, nodes} = await withStandIn(Infinity);
	expect(best).toEqual(alone().best);
	expect(nodes).toBeLessThan(alone().nodes);
});

test('a helper that stalls half way changes no answer', async () => {
	expect((await withStandIn(40)).best).toEqual(alone().best);
});

test('a real thread changes no answer, and is free again afterwards', async () => {
	const contents = `
		import {parentPort} from 'node:worker_threads';
		import {engine} from './source/games/maxit/engine/index.ts';
		parentPort.on('message', task => (task ? engine.runHelper(task) : parentPort.postMessage('free')));`;
	const {outputFiles} = buildSync({
		stdin: {contents, resolveDir: '.'},
		bundle: true,
		platform: 'node',
		write: false,
	});
	const worker = new Worker(outputFiles[0].text, {eval: true});
	onTestFinished(() => worker.terminate());
	const helpers = {count: 1, start: task => worker.postMessage(task)};
	for (let round = 0; round < 2; round++) {
		expect(afresh(position, {helpers}).best).toEqual(alone().best);
		worker.postMessage(null);
		await once(worker, 'message');
	}
});
