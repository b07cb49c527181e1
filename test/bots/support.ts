import {spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import path from 'node:path';
import {join} from 'shlex';
import {expect, onTestFinished, vi} from 'vitest';
import {scratchFile} from '../support/scratch.js';

/** The command of a bot that does as its moods say; see the fixture. */
export const moody = (...moods) =>
	join([process.execPath, path.resolve('fixtures/bots/moody.mjs'), ...moods]);

/** A log for the bots of one test: their processes, and the positions that they got. */
export function botLog() {
	const file = scratchFile('', 'log.jsonl');
	vi.stubEnv('BOT_LOG', file);
	onTestFinished(() => vi.unstubAllEnvs());
	const text = () => readFileSync(file, 'utf8');
	const all = field =>
		text()
			.split('\n')
			.slice(0, -1)
			.flatMap(line => JSON.parse(line)[field] ?? []);
	return {env: {BOT_LOG: file}, text, pids: () => all('pid'), positions: () => all('position')};
}

/** Waits for a check to give what is expected of it, however busy the machine is. */
export const eventually = check => expect.poll(check, {timeout: 30_000, interval: 10});

/** Whether a process runs. One that has ended, but that nobody has waited for, does not. */
export const isAlive = pid =>
	/^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], {encoding: 'utf8'}).stdout);

/** Waits until all the processes in a log have ended. */
export async function expectAllGone(log) {
	expect(log.pids().length).toBeGreaterThan(0);
	await eventually(() => log.pids().filter(isAlive)).toEqual([]);
}

/** Makes this seem to be Windows, for one test. */
export function pretendWindows() {
	const real = Object.getOwnPropertyDescriptor(process, 'platform');
	Object.defineProperty(process, 'platform', {value: 'win32'});
	onTestFinished(() => Object.defineProperty(process, 'platform', real));
}
