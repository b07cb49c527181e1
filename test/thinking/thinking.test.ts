import {MessageChannel, Worker} from 'node:worker_threads';
import {expect, onTestFinished, test, vi} from 'vitest';
import {maxit} from '../../source/games/maxit/index.js';
import {mind} from '../../source/games/maxit/mind.js';
import {recruiter} from '../../source/thinking/recruit.js';
import {serve} from '../../source/thinking/serve.js';
import {workerThinker} from '../../source/thinking/worker-thinker.js';
import {example, viewOf} from '../support/matches.js';

const choose = choices => ({
	kind: 'choose',
	view: viewOf('maxit', choices),
	level: 'expert',
	seed: 'a',
	ply: 0,
});

function served() {
	const {port1, port2} = new MessageChannel();
	serve(port2, vi.fn());
	onTestFinished(() => port1.close());
	return port1;
}

test('each question gets its own reply, from one worker', async () => {
	const start = vi.fn(served);
	const thinker = workerThinker(start);
	const {signal} = new AbortController();
	const replies = await Promise.all(
		[example, '9 1\n1 1'].map(board => thinker(maxit, choose({board}), 5000, signal)),
	);
	expect(replies.map(({move}) => move)).toEqual(['c1', 'a1']);
	expect(start).toHaveBeenCalledOnce();
});

test('a question that is cancelled before its turn is not searched', async () => {
	const stop = new AbortController();
	const reply = workerThinker(served)(maxit, choose({size: '10'}), 600_000, stop.signal);
	stop.abort();
	expect(await reply).toBeUndefined();
});

test('a search in the built worker stops when it is cancelled', async () => {
	const worker = new Worker('./dist/worker.cjs');
	onTestFinished(() => worker.terminate());
	const thinker = workerThinker(() => worker);
	await thinker(maxit, choose({board: example}), 5000, new AbortController().signal);
	const reply = await thinker(maxit, choose({size: '10'}), 600_000, AbortSignal.timeout(300));
	expect(reply?.proven).not.toBe(true);
	expect(await thinker(maxit, choose({board: example}), 5000, new AbortController().signal)).toEqual({
		move: 'c1',
		proven: true,
	});
});

test("a task goes to the game's engine", async () => {
	const assist = vi.spyOn(mind, 'assist').mockReturnValue();
	served().postMessage({game: 'maxit', task: 'share'});
	await vi.waitFor(() => expect(assist).toHaveBeenCalledWith('share'));
});

test('a recruiter keeps one second thread for all its tasks', async () => {
	const counter = `import {parentPort} from 'node:worker_threads'; let count = 0;
		parentPort.on('message', ({task}) => Atomics.store(task, 0, ++count));`;
	const recruit = recruiter(new URL(`data:text/javascript,${encodeURIComponent(counter)}`));
	const task = new Int32Array(new SharedArrayBuffer(4));
	recruit('maxit', task);
	recruit('maxit', task);
	await vi.waitFor(() => expect(Atomics.load(task, 0)).toBe(2), 20_000);
});
