import {spawn, spawnSync, type ChildProcess, type ChildProcessWithoutNullStreams} from 'node:child_process';
import {spawn as crossSpawn} from 'cross-spawn';
import type {Words} from './command.js';

/** A process and those that it starts. `end` kills them all at once, and must be called only once. */
export type ProcessTree = {readonly child: ChildProcessWithoutNullStreams; end(): void};

const ignore = (): void => undefined;

/**
 * Reads the id of a process group, and kills the group when its own input ends, which is when this program does.
 * A signal handler can't do that: it does not run during a search on the main thread, or after SIGKILL.
 */
const watch = 'read group && { read rest; kill -s KILL -- "-$group"; }';

function startWatcher(): ChildProcess {
	const watcher = spawn('/bin/sh', ['-c', watch], {
		detached: true,
		env: {},
		stdio: ['pipe', 'ignore', 'ignore'],
	});
	// Without a watcher, the process is still ended at any ordinary exit.
	watcher.on('error', ignore).stdin.on('error', ignore);
	return watcher;
}

function dismiss(watcher: ChildProcess): void {
	// One that failed to start has no process to signal.
	if (watcher.pid !== undefined) watcher.kill('SIGKILL');
}

function killGroup(id: number): void {
	try {
		process.kill(-id, 'SIGKILL');
	} catch {
		// They have all ended already.
	}
}

/** In a session of its own, a process has no terminal to open, and its children share its group. */
function inSession([program, ...rest]: Words, env: NodeJS.ProcessEnv, cwd?: string): ProcessTree {
	// The watcher comes first, so that the process is not left unwatched while that starts.
	const watcher = startWatcher();
	try {
		const child = spawn(program, rest, {detached: true, env, cwd});
		const {pid} = child;
		if (pid !== undefined) watcher.stdin!.write(`${pid}\n`);
		return {
			child,
			end() {
				if (pid !== undefined) killGroup(pid);
				dismiss(watcher);
			},
		};
	} catch (error) {
		dismiss(watcher);
		throw error;
	}
}

/** Windows has no process groups, but itself ends a child that is not detached when this program ends. */
function onWindows([program, ...rest]: Words, env: NodeJS.ProcessEnv, cwd?: string): ProcessTree {
	// Node's own `spawn` neither finds nor runs a batch file, which is what `npx` and its like are there.
	const child = crossSpawn(program, rest, {windowsHide: true, env, cwd});
	return {
		child,
		end() {
			// The id of a process that has ended may be another's by now.
			if (child.pid === undefined || child.exitCode !== null) return;
			spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], {windowsHide: true});
			child.kill('SIGKILL');
		},
	};
}

/** Starts a process on pipes, with no shell, that will not outlive this program. Fails as `spawn` does. */
export function startProcessTree(words: Words, env: NodeJS.ProcessEnv, cwd?: string): ProcessTree {
	const start = process.platform === 'win32' ? onWindows : inSession;
	return start(words, env, cwd);
}
