import {once} from 'node:events';
import {Worker} from 'node:worker_threads';
import {buildSync} from 'esbuild';
import {afterEach, expect, onTestFinished, test, vi} from 'vitest';
import {analyse, assist} from '../../../../source/games/maxit/engine/index.js';
import {ample, dealt, fakeClock} from './support.js';

const position = dealt(6, 19);
const answerOf = ({value, line, exact}) => ({value, line, exact});
let solo;
const alone = () => (solo ??= analyse(position, ample));

afterEach(() => vi.restoreAllMocks());

test('a short proof recruits nobody', () => {
	const recruit = vi.fn();
	analyse(dealt(5, 1), {...ample, recruit});
	expect(recruit).not.toHaveBeenCalled();
});

test('an assistant that comes after the end returns at once', () => {
	fakeClock(1);
	const recruit = vi.fn();
	analyse(dealt(6, 1), {...ample, ms: 600, recruit});
	expect(recruit).toHaveBeenCalledOnce();
	assist(structuredClone(recruit.mock.calls[0][0]));
});

/** Analyses with a second copy of the engine in place of a thread. It does one test, or `mostPolls` of it, and goes. */
async function withStandIn(mostPolls) {
	vi.resetModules();
	const other = await import('../../../../source/games/maxit/engine/index.js');
	const recruit = task => {
		let polls = 0;
		const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('ok');
		const stays = () => wait.mock.calls.length === 1 && ++polls < mostPolls;
		vi.spyOn(Atomics, 'load').mockImplementation((words, index) => (stays() ? words[index] : -1));
		other.assist(structuredClone(task));
	};

	return analyse(position, {...ample, recruit});
}

test("an assistant's work saves the leader's", async () => {
	fakeClock(0.05);
	const helped = await withStandIn(Infinity);
	expect(answerOf(helped)).toEqual(answerOf(alone()));
	expect(helped.nodes).toBeLessThan(alone().nodes);
});

test('an assistant that stalls half way changes no answer', async () => {
	fakeClock(0.05);
	expect(answerOf(await withStandIn(150))).toEqual(answerOf(alone()));
});

test('a real second thread changes no answer, and is free again afterwards', async () => {
	const contents = `
		import {parentPort} from 'node:worker_threads';
		import {assist} from './source/games/maxit/engine/index.ts';
		parentPort.on('message', task => parentPort.postMessage(assist(task)));
		parentPort.postMessage('ready');`;
	const {outputFiles} = buildSync({
		stdin: {contents, resolveDir: '.'},
		bundle: true,
		platform: 'node',
		write: false,
	});
	const worker = new Worker(outputFiles[0].text, {eval: true});
	onTestFinished(() => worker.terminate());
	await once(worker, 'message');

	for (let round = 0; round < 2; round++) {
		const helped = analyse(position, {...ample, recruit: task => worker.postMessage(task)});
		expect(answerOf(helped)).toEqual(answerOf(alone()));
		await once(worker, 'message');
	}
});
