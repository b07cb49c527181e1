// Makes a Windows for the tests, with the built program in its user's home, and removes it afterwards.
import {execFileSync, spawnSync} from 'node:child_process';
import {cpSync, existsSync, mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import process from 'node:process';
import {build} from 'esbuild';

const user = 'José 山田';

export default async function install(project) {
	const node = path.resolve(process.env.WINDOWS_NODE ?? 'node.exe');
	if (!existsSync(node)) throw new Error('Set WINDOWS_NODE to the path of a node.exe; see docs/terminal.md.');
	if (spawnSync('wine', ['--version']).error) throw new Error('These tests need Wine; see docs/terminal.md.');

	const prefix = mkdtempSync(path.join(tmpdir(), 'maxit-wine-'));
	const home = path.join(prefix, 'drive_c/users', user);
	const env = {
		PATH: process.env.PATH,
		HOME: prefix,
		TMPDIR: prefix,
		LANG: 'C.UTF-8',
		USER: user,
		WINEPREFIX: prefix,
		WINEPATH: 'C:\\nodejs',
		WINEDEBUG: '-all',
		// Or Wine offers to download .NET and a browser.
		WINEDLLOVERRIDES: 'mscoree,mshtml=',
		// Worker threads inherit this, and not the flags of the command line.
		NODE_OPTIONS: '--require C:/nodejs/polyfills.cjs',
	};
	const options = {env, stdio: 'ignore', timeout: 120_000};

	// Vitest skips a teardown after Ctrl-C, but it does exit.
	process.on('exit', () => {
		// Each prefix has a server of its own, so this ends only what the tests started.
		spawnSync('wineserver', ['--kill'], options);
		spawnSync('wineserver', ['--wait'], options);
		rmSync(prefix, {recursive: true, force: true});
	});

	// Or the server would start afresh for each program. It goes by itself if this process is killed.
	execFileSync('wineserver', ['--persistent=20'], options);
	// Wine fills a new prefix before it runs its first program.
	execFileSync('wine', ['winecfg', '-v', 'win10'], options);
	cpSync(node, path.join(prefix, 'drive_c/nodejs/node.exe'));
	cpSync('dist', path.join(home, 'maxit'), {recursive: true});
	// Wine takes seconds to load core-js as hundreds of files.
	await build({
		entryPoints: ['core-js/es'],
		bundle: true,
		outfile: path.join(prefix, 'drive_c/nodejs/polyfills.cjs'),
	});

	project.provide('windows', {user, home, env});
}
