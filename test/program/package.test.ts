import {execFileSync} from 'node:child_process';
import {existsSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {buildSync} from 'esbuild';
import {beforeAll, expect, test} from 'vitest';
import {example} from '../support/matches.js';
import {launch} from '../support/program.js';
import {environment} from '../support/pty.js';
import {scratch, scratchFile} from '../support/scratch.js';

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--silent'], {cwd, encoding: 'utf8'}).trim();

const folder = scratch();
const node = (...args) => execFileSync(process.execPath, args, {cwd: folder, encoding: 'utf8'}).trim();

const installed = `${folder}/node_modules/maxit`;
const caches = () => readdirSync(`${installed}/dist/code`).filter(name => name.endsWith('.cache'));

beforeAll(() => {
	// Packing runs the build, which must not pull `dist` from under the other tests; so a copy is packed.
	const copy = scratch();
	execFileSync('cp', ['-R', 'dist', 'package.json', 'readme.md', 'changelog.md', 'docs', copy]);
	npm(copy, 'pkg', 'delete', 'scripts');
	npm(folder, 'install', '--offline', '--prefix', folder, `${copy}/${npm(copy, 'pack').split('\n').at(-1)}`);
}, 60_000);

test('the package comes with no code cache, and its first run makes one for each bundle', () => {
	expect(caches()).toEqual([]);
	execFileSync(process.execPath, [`${installed}/dist/cli.cjs`, '--version'], {env: environment(scratch())});
	expect(caches()).toHaveLength(readdirSync('dist/code').filter(name => name.endsWith('.cjs')).length);
});

test('every link between its pages leads to a file in the package', () => {
	const docs = readdirSync(`${installed}/docs`).filter(name => name.endsWith('.md'));
	const targets = ['readme.md', 'changelog.md', ...docs.map(name => `docs/${name}`)].flatMap(page => {
		const links = readFileSync(`${installed}/${page}`, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g);
		return [...links].map(([, link]) => path.join(path.dirname(page), link));
	});
	expect(targets).toContain('docs/bots.md');
	expect(targets.filter(target => !existsSync(`${installed}/${target}`))).toEqual([]);
});

test('the licences are those of the bundled packages, and of the packages that they bundle', () => {
	const licences = readFileSync(`${installed}/dist/third-party-licenses.md`, 'utf8');
	expect(licences).toMatch(/## ink [^]*## meow [^]*Name: yargs-parser[^]*## react /);
	expect(licences).toContain(readFileSync('node_modules/meow/build/licenses.md', 'utf8').trim());
});

test('the library can be required', () => {
	expect(node('-p', "Object.keys(require('maxit')).join()")).toBe(
		'analyse,deal,guess,levelMove,play,readBoard,result',
	);
});

test.each(['cjs', 'mjs'])("the library searches on its own thread inside a user's .%s bundle", extension => {
	const elsewhere = scratch();
	writeFileSync(`${elsewhere}/worker.cjs`, 'console.log("intruder")');
	// A search on the main thread would never let the timer fire, and would run until it was killed.
	const contents = `import {analyse, deal} from 'maxit';
		const stop = new AbortController();
		const onUpdate = () => void setTimeout(() => stop.abort('stopped'));
		deal('maxit', {size: 10}).then(position => analyse(position, {signal: stop.signal, onUpdate})).catch(console.log);`;
	const outfile = `${elsewhere}/user.${extension}`;
	const format = extension === 'cjs' ? 'cjs' : 'esm';
	buildSync({stdin: {contents, resolveDir: folder}, bundle: true, platform: 'node', format, outfile});
	expect(execFileSync(process.execPath, [outfile], {cwd: elsewhere, encoding: 'utf8', timeout: 50_000})).toBe(
		'stopped\n',
	);
});

test('the packed program plays elsewhere, worker included, with nothing else installed', async () => {
	expect(readdirSync(`${folder}/node_modules`).filter(name => !name.startsWith('.'))).toEqual(['maxit']);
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
		export const misuse = () => play(position, 4);
		// @ts-expect-error Each game has its own settings.
		export const mixUp = () => deal('maxit', {pegs: 4});`,
	);
	const compiler = path.resolve('node_modules/@typescript/native/bin/tsc');
	node(compiler, '--strict', '--module', 'nodenext', '--target', 'es2022', '--lib', 'es2022', 'user.mts');
	expect(node('user.mjs')).toBe('8 true');
});

test('every type of the library is exported', () => {
	const types = readFileSync(`${installed}/dist/index.d.ts`, 'utf8');
	expect(types).toMatch(/^export type Reach /m);
	expect(types).not.toMatch(/^(type|interface|declare) /m);
});

test('the library holds no Ink or React, and imports only parts of Node', () => {
	const code = readFileSync(`${installed}/dist/index.js`, 'utf8');
	expect(code).toContain('// source/index.ts');
	expect(code).not.toMatch(/node_modules\/(ink|react|yoga|chalk)|^import .* from "(?!node:)/m);
});
