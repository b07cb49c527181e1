import {execFileSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {example} from '../support/matches.js';
import {launch} from '../support/program.js';
import {scratch, scratchFile} from '../support/scratch.js';

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--silent'], {cwd, encoding: 'utf8'}).trim();

test('the packed program plays elsewhere, worker included, with nothing else installed', async () => {
	// Packing runs the build, which must not pull `dist` from under the other tests; so a copy is packed.
	const [copy, folder] = [scratch(), scratch()];
	execFileSync('cp', ['-R', 'dist', 'package.json', 'readme.md', copy]);
	npm(copy, 'pkg', 'delete', 'scripts');
	npm(folder, 'install', '--offline', '--prefix', folder, `${copy}/${npm(copy, 'pack').split('\n').at(-1)}`);
	expect(readdirSync(`${folder}/node_modules`).filter(name => !name.startsWith('.'))).toEqual(['maxit']);
	expect(readFileSync(`${folder}/node_modules/maxit/dist/third-party-licenses.md`, 'utf8')).toMatch(
		/## ink [^]*## meow [^]*## react /,
	);

	const game = launch(`${scratchFile(example)} expert --first computer`, {
		command: [`${folder}/node_modules/.bin/maxit`],
	});
	await game.until('Computer plays c1 (29)');
});
