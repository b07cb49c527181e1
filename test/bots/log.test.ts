import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {expect, test, vi} from 'vitest';
import {LogFolder} from '../../source/bots/log.js';
import {Transcript} from '../../source/bots/transcript.js';
import {Run} from '../../source/commands/run.js';
import {firstMover} from '../arena/support.js';
import {example, matchOf, viewOf} from '../support/matches.js';
import {scratch, scratchFile} from '../support/scratch.js';

vi.mock('node:fs', async original => {
	const real = await original();
	return {...real, writeFileSync: vi.fn(real.writeFileSync)};
});

test('each bot has a file of its own inside the folder, whatever its name', () => {
	const folder = scratch();
	const log = new LogFolder(folder);
	for (const name of ['Ada', 'ada', '../../x', '!!', 'José 山田', `${'long/'.repeat(20)}mine.py`])
		log.botFile(name);
	log.close();
	const expected = ['Ada', 'ada-2', 'x', 'bot', 'José-山田', `ng-${'long-'.repeat(6)}mine-py`];
	expect(readdirSync(folder).sort()).toEqual(expected.map(stem => `${stem}.log`).sort());
});

test('no earlier run is written over', () => {
	const folder = scratch();
	for (const run of ['one', 'two', 'three']) {
		const log = new LogFolder(folder);
		log.file('f')(run);
		log.close();
	}

	expect(['f.1', 'f.2', 'f'].map(name => readFileSync(`${folder}/${name}`, 'utf8'))).toEqual([
		'one\n',
		'two\n',
		'three\n',
	]);
});

test('a full disk is told of once, and stops only the log', () => {
	const [folder, notify] = [scratch(), vi.fn()];
	const write = new LogFolder(folder, notify).file('f');
	vi.mocked(writeFileSync).mockImplementationOnce(() => {
		throw Object.assign(new Error('full'), {code: 'ENOSPC'});
	});
	write('one');
	write('two');
	expect(notify).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/\(ENOSPC\), so it stops here/));
	expect(readFileSync(`${folder}/f`, 'utf8')).toBe('');
});

test('stderr with no newline is not held for ever', () => {
	const write = vi.fn();
	new Transcript(write).stderr('x'.repeat(70_000));
	expect(write).toHaveBeenCalledExactlyOnceWith(`start stderr: ${'x'.repeat(70_000)}`);
});

test("a person's bot has its games numbered, outlasts Ctrl-Z, and has time to save at the end", async () => {
	const [logs, saved] = [scratch(), scratchFile('')];
	const host = {stdin: {}, stderr: {write: () => undefined}, env: {}};
	const run = new Run(scratch(), {bot: `${firstMover} ${saved}`, log: logs}, host);
	await run.loadBots();
	const {botFor} = run.session({});
	const [one, another] = [1, 2].map(() =>
		matchOf('maxit', {board: example, opponent: 'bot', think: '30000'}),
	);
	const view = viewOf('maxit', {board: example});
	for (const match of [one, another]) await botFor(match).move(view, 0);
	const move = botFor(one).move(view, 0);
	run.end();
	expect(await move).toEqual({move: 'a1', proven: false});
	expect(await botFor(one).move(view, 0, AbortSignal.abort())).toBeUndefined();
	await run.finish();
	expect(readFileSync(saved, 'utf8')).toBe('saved\n');
	const log = readFileSync(`${logs}/${readdirSync(logs)[0]}`, 'utf8');
	expect(log.match(/\d(?= reply)/g)).toEqual(['1', '2', '1']);
});
