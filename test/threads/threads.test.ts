import {EventEmitter} from 'node:events';
import {pathToFileURL} from 'node:url';
import {MessageChannel} from 'node:worker_threads';
import {expect, onTestFinished, test, vi} from 'vitest';
import {engine as maxitEngine} from '../../source/games/maxit/engine/index.js';
import {maxit} from '../../source/games/maxit/index.js';
import {dealOf} from '../../source/match/match.js';
import {noHelpers} from '../../source/search/parallel.js';
import {helperPool} from '../../source/threads/helper-pool.js';
import {inlineClient} from '../../source/threads/inline-client.js';
import {startSearch} from '../../source/threads/run-job.js';
import {serve} from '../../source/threads/serve.js';
import {workerStarter} from '../../source/threads/start-worker.js';
import {workerClient} from '../../source/threads/worker-client.js';
import {example, viewOf} from '../support/matches.js';

const choose = choices => ({
	kind: 'choose',
	view: viewOf('maxit', choices),
	level: 'expert',
	seed: 'a',
	ply: 0,
});
const small = choose({board: example});
const proven = {move: 'c1', proven: true};
const script = text => new URL(`data:text/javascript,${encodeURIComponent(text)}`);

/** A worker that is really this thread. */
const served = () => servedWith(() => noHelpers);

function servedWith(pool) {
	const {port1, port2} = new MessageChannel();
	serve(port2, pool);
	onTestFinished(() => port1.close());
	return port1;
}

function built() {
	const worker = workerStarter(pathToFileURL('dist/worker.cjs'))(() => undefined);
	onTestFinished(() => worker.terminate());
	return worker;
}

test('jobs that overlap each get their own output, from one worker', async () => {
	const start = vi.fn(served);
	const client = workerClient(start);
	const replies = await Promise.all([example, '9 1\n1 1'].map(board => client(maxit, choose({board}), {})));
	expect(replies.map(({move}) => move)).toEqual(['c1', 'a1']);
	expect(start).toHaveBeenCalledOnce();
});

test.each([
	[true, 1],
	[false, 0],
])('a client for which hasHelpers is %s takes them from the pool %i times', async (hasHelpers, times) => {
	const pool = vi.fn(() => noHelpers);
	expect(await workerClient(() => servedWith(pool), {hasHelpers})(maxit, small, {})).toEqual(proven);
	expect(pool).toHaveBeenCalledTimes(times);
});

test('an analysis streams, and ends at its limit on work', async () => {
	const onUpdate = vi.fn();
	const job = {kind: 'analyse', view: viewOf('maxit', {size: '10'}), moves: []};
	const [best] = await workerClient(served)(maxit, job, {nodes: 50_000, onUpdate});
	expect([best.exact, onUpdate.mock.calls[0][0][0].exact]).toEqual([false, false]);
});

test('a job that is cancelled before its turn is not searched', async () => {
	const analyse = vi.spyOn(maxitEngine, 'analyse');
	onTestFinished(() => analyse.mockRestore());
	const stop = new AbortController();
	const port = served();
	const post = port.postMessage.bind(port);
	port.postMessage = message => void (post(message), stop.abort());
	const client = workerClient(() => port);
	const large = choose({size: '10'});
	expect(await client(maxit, large, {signal: stop.signal})).toBeUndefined();
	expect(await client(maxit, large, {signal: stop.signal})).toBeUndefined();
	expect([await client(maxit, small, {}), analyse.mock.calls.length]).toEqual([proven, 1]);
});

test('a search in the built worker stops when it is cancelled, and its last words are dropped', async () => {
	const client = workerClient(built);
	const stop = new AbortController();
	const job = {kind: 'analyse', view: viewOf('maxit', {size: '10'}), moves: []};
	const onUpdate = vi.fn(() => stop.abort());
	expect(await client(maxit, job, {signal: stop.signal, onUpdate})).toBeUndefined();
	expect([await client(maxit, small, {}), onUpdate.mock.calls.length]).toEqual([proven, 1]);
});

test('an update for a job that was dropped is ignored', async () => {
	const worker = Object.assign(new EventEmitter(), {ref() {}, unref() {}});
	worker.postMessage = ({id}) =>
		[
			{id: 9, update: []},
			{id, output: proven},
		].map(one => worker.emit('message', one));
	expect(await workerClient(() => worker)(maxit, small, {})).toEqual(proven);
});

test.each([
	['cannot start', 'not a path'],
	['dies', script('throw new Error("no memory")')],
])('if the worker %s, jobs are done here, and optional ones are skipped', async (_, entry) => {
	const client = workerClient(workerStarter(entry));
	expect([await client(maxit, small, {}), await client(maxit, small, {optional: true})]).toEqual([
		proven,
		undefined,
	]);
});

test('a cancelled job on this thread gives nothing', async () => {
	const client = inlineClient(() => noHelpers);
	for (const job of [choose({size: '10'}), {...choose({}), view: viewOf('maxit', {size: '7'})}])
		expect(await client(maxit, job, {signal: AbortSignal.abort()})).toBeUndefined();
});

test('updates come a few dozen times a second at most, and the latest is not lost', () => {
	vi.useFakeTimers({toFake: ['performance']});
	onTestFinished(() => vi.useRealTimers());
	const onUpdate = vi.fn();
	const search = startSearch(maxitEngine, [], {onUpdate, cancelled: () => false});
	for (const update of [1, 2, 3]) search.onUpdate(update);
	for (let poll = 0; poll < 2; poll++) {
		vi.advanceTimersByTime(50);
		search.deadline.isOver();
	}

	expect(onUpdate.mock.calls.flat()).toEqual([1, 3]);
});

test("a helper's task goes to the game's engine", async () => {
	const runHelper = vi.spyOn(maxitEngine, 'runHelper').mockReturnValue();
	onTestFinished(() => runHelper.mockRestore());
	served().postMessage({game: 'maxit', task: 'share'});
	await vi.waitFor(() => expect(runHelper).toHaveBeenCalledWith('share'), 20_000);
});

test('a pool has a thread for each spare core, and keeps it for all its tasks', async () => {
	const counter = `import {parentPort} from 'node:worker_threads'; let count = 0;
		parentPort.on('message', ({task}) => Atomics.store(task.signals, task.thread, ++count));`;
	const helpers = helperPool(workerStarter(script(counter)), () => 3)('maxit');
	const signals = new Int32Array(new SharedArrayBuffer(12));
	for (const thread of [1, 2, 1]) helpers.start({signals, thread});
	await vi.waitFor(() => expect([helpers.count, ...signals]).toEqual([2, 0, 2, 1]), 20_000);
	expect(helperPool(vi.fn(), () => 1)('maxit').count).toBe(0);
});

test('a helper that fails is done without', () => {
	const postMessage = vi.fn();
	const start = vi.fn(() => ({postMessage}));
	const helpers = helperPool(start)('maxit');
	helpers.start({thread: 1});
	start.mock.calls[0][0]();
	helpers.start({thread: 1});
	expect([start.mock.calls.length, postMessage.mock.calls.length]).toEqual([1, 1]);
});

test.each([
	{kind: 'balance', deal: dealOf(maxit, {size: '4', start: 'fair'}, 'a', {})},
	{kind: 'puzzle', level: 1},
])('a $kind job depends on its seed, and not on the thread that does it', async job => {
	const here = async seed => inlineClient(() => noHelpers)(maxit, {...job, seed}, {});
	expect(await workerClient(built)(maxit, {...job, seed: 'a'}, {})).toEqual(await here('a'));
	expect(await here('b')).not.toEqual(await here('a'));
});
