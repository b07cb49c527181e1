import {execFileSync} from 'node:child_process';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {beforeAll, expect, test} from 'vitest';
import {example} from '../support/matches.js';
import {launch} from '../support/program.js';
import {scratch, scratchFile} from '../support/scratch.js';

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--silent'], {cwd, encoding: 'utf8'}).trim();

const folder = scratch();
const node = (...args) => execFileSync(process.execPath, args, {cwd: folder, encoding: 'utf8'}).trim();

beforeAll(() => {
	// Packing runs the build, which must not pull `dist` from under the other tests; so a copy is packed.
	const copy = scratch();
	execFileSync('cp', ['-R', 'dist', 'package.json', 'readme.md', copy]);
	npm(copy, 'pkg', 'delete', 'scripts');
	npm(folder, 'install', '--offline', '--prefix', folder, `${copy}/${npm(copy, 'pack').split('\n').at(-1)}`);
}, 60_000);

test('the packed program plays elsewhere, worker included, with nothing else installed', async () => {
	expect(readdirSync(`${folder}/node_modules`).filter(name => !name.startsWith('.'))).toEqual(['maxit']);
	expect(readFileSync(`${folder}/node_modules/maxit/dist/third-party-licenses.md`, 'utf8')).toMatch(
		/## ink [^]*## react /,
	);

	const game = launch(`${scratchFile(example)} expert --first computer`, {
		command: [`${folder}/node_modules/.bin/maxit`],
	});
	await game.until('Computer plays c1 (29)');
});

test('a TypeScript file that imports the library compiles with nothing else installed, and runs', () => {
	writeFileSync(
		`${folder}/user.mts`,
		`import {analyse, deal, play, type Analysis} from 'maxit';
		declare const console: {log(text: string): void};
		const position = play(await deal('tictactoe'), '1,1');
		const {moves}: Analysis = await analyse(position);
		console.log([moves.length, moves.every(({exact}) => exact)].join(' '));
		// @ts-expect-error The types are real ones.
		export const misuse = () => play(position, 4);`,
	);
	const compiler = path.resolve('node_modules/typescript/bin/tsc');
	node(compiler, '--strict', '--module', 'nodenext', '--target', 'es2022', '--lib', 'es2022', 'user.mts');
	expect(node('user.mjs')).toBe('8 true');
});

test('the library holds no Ink or React, and imports only parts of Node', () => {
	const code = readFileSync(`${folder}/node_modules/maxit/dist/index.js`, 'utf8');
	expect(code).toContain('// source/index.ts');
	expect(code).not.toMatch(/node_modules\/(ink|react|yoga|chalk)|^import .* from "(?!node:)/m);
});
