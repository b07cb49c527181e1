import {spawnSync} from 'node:child_process';
import {readdirSync} from 'node:fs';
import {constants} from 'node:os';
import {join} from 'shlex';
import {expect, test} from 'vitest';
import {botLog, expectAllGone, moody} from '../bots/support.js';
import {launch} from '../support/program.js';
import {bin, environment} from '../support/pty.js';
import {scratch, scratchFile} from '../support/scratch.js';

const arena = (args, env) => launch(join(['arena', ...args]), {env});
const stubborn = ['--bot', moody('stubborn', 'good')];
const longSearch = ['expert', '--size', '10', '--start', 'anywhere', '--think', '600000'];

test('a run that ends leaves no bot and no file, and tells a bot no seed', async () => {
	const log = botLog();
	const env = {...log.env, npm_lifecycle_script: 'maxit arena --seed hushhush', DEAL: 'hushhush'};
	const program = arena(
		['greedy', ...stubborn, '--games', '4', '--seed', 'hushhush', '--think', '30000'],
		env,
	);
	expect(await program.exited).toMatchObject({exitCode: 0});
	expect(program.text).toMatch(/1\. greedy/);
	expect(log.text()).not.toContain('hushhush');
	expect(readdirSync(program.home)).toEqual([]);
	await expectAllGone(log);
});

test('Ctrl-C stops a search between levels, and prints the seed', async () => {
	const program = arena(['greedy', ...longSearch]);
	await program.until('0 of 100 games');
	program.type('\u0003');
	expect(await program.exited).toMatchObject({signal: constants.signals.SIGINT});
	expect(program.text).toMatch(/seed \w+\s+Stopped after 0 games/);
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'])('%s leaves no bot, nor its child', async signal => {
	const log = botLog();
	const program = arena([...stubborn, '--bot', moody('silent'), '--think', '600000'], log.env);
	await program.until(() => log.pids().length === 3 && log.positions().length === 2);
	program.child.kill(signal);
	expect(await program.exited).toMatchObject({signal: constants.signals[signal]});
	await expectAllGone(log);
});

test('a crash leaves no bot', async () => {
	const log = botLog();
	const hook = scratchFile("process.on('SIGUSR2', () => { throw new Error('bang'); });", 'hook.cjs');
	const env = {...log.env, NODE_OPTIONS: `--require ${hook}`};
	const program = arena(['greedy', '--bot', moody('stubborn', 'silent'), '--think', '600000'], env);
	await program.until(() => log.positions().length === 2);
	program.child.kill('SIGUSR2');
	expect(await program.exited).toMatchObject({exitCode: 1});
	await expectAllGone(log);
});

test('a bot has no terminal to write to', async () => {
	const program = arena(['greedy', '--bot', moody('terminal'), '--games', '2', '--think', '30000']);
	await program.exited;
	expect(program.output).toMatch(/forfeits: .*ENXIO/);
	expect(program.output).not.toContain('intruder');
});

test('a reader that has had enough ends an endless run', () => {
	const line = `"${process.execPath}" "${bin}" arena greedy smart --games 1000000000 --json --seed s | head -1`;
	const {stdout, stderr} = spawnSync('sh', ['-c', line], {env: environment(scratch()), encoding: 'utf8'});
	expect([JSON.parse(stdout).players, stderr]).toEqual([['greedy', 'smart'], '']);
});
