import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {readFileSync, rmSync, existsSync} from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {jsonLines} from '../support/json-lines.js';
import {bin, environment} from '../support/pty.js';
import {scratch, scratchFile} from '../support/scratch.js';

/** Varies the boards: `SEED=2 npm run bench`. */
export const seed = process.env.SEED ?? '1';

/** Arithmetic on lists of numbers. */
export const sum = numbers => numbers.reduce((total, number) => total + number, 0);
export const quantile = (numbers, share) =>
	numbers.toSorted((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];
export const median = numbers => quantile(numbers, 0.5);

/** Figures as they are printed. */
export const ratio = (value, baseline) => `${(value / baseline).toPrecision(3)}×`;
export const ms = value => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
export const mb = value => `${value.toFixed(0)} MB`;
export const percent = (share, decimals = 0) => `${(100 * share).toFixed(decimals)}%`;

/** Prints a row of the results. */
export function row(name, ...figures) {
	console.log(`  ${name.padEnd(44)}${figures.map(figure => String(figure).padEnd(14)).join(' ')}`.trimEnd());
}

/** The result of a job, and the milliseconds that it took. */
export function timed(job) {
	const started = performance.now();
	return {result: job(), ms: performance.now() - started};
}

/** Reads a program's own account of its memory and processor time, at its exit or on a signal. */
export function probe() {
	const report = path.join(scratch(), 'report.json');
	const hook = scratchFile(
		`if (require('node:worker_threads').isMainThread) {
			const write = () => {
				const {maxRSS, userCPUTime, systemCPUTime} = process.resourceUsage();
				globalThis.gc?.();
				const {rss, heapUsed} = process.memoryUsage();
				const usage = {peakMb: maxRSS / 1024, residentMb: rss / 2 ** 20, heapMb: heapUsed / 2 ** 20, cpuMs: (userCPUTime + systemCPUTime) / 1000};
				require('node:fs').writeFileSync(${JSON.stringify(report)}, JSON.stringify(usage));
			};
			process.on('exit', write).on('SIGUSR2', write);
		}`,
		'probe.cjs',
	);
	const read = () => JSON.parse(readFileSync(report, 'utf8'));
	return {
		env: {NODE_OPTIONS: `--require ${hook}`},
		read,
		async ask(pid) {
			rmSync(report, {force: true});
			process.kill(pid, 'SIGUSR2');
			while (!existsSync(report)) await sleep(20);
			await sleep(20);
			return read();
		},
	};
}

/** Runs Node to its end in a new home: what it printed, and the time that it took. */
export function runNode(args, {env, input} = {}) {
	const options = {env: environment(scratch(), env), input, encoding: 'utf8', maxBuffer: 1 << 30};
	const {result, ms: time} = timed(() => spawnSync(process.execPath, args.map(String), options));
	assert.equal(result.status, 0, result.stderr);
	return {stdout: result.stdout, stderr: result.stderr, ms: time};
}

/** Runs `maxit solve --json`: its rows, its time with start-up, and its peak memory. */
export function solve(...args) {
	const {env, read} = probe();
	const {stdout, ms: time} = runNode([bin, 'solve', ...args, '--json'], {env});
	return {rows: jsonLines(stdout), ms: time, memory: mb(read().peakMb)};
}
