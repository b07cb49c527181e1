import {execFileSync} from 'node:child_process';
import {cpSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {compile} from '../../source/terminal/code-cache.js';
import {example} from '../support/matches.js';
import {launch} from '../support/program.js';
import {bin, environment} from '../support/pty.js';
import {scratch, scratchFile} from '../support/scratch.js';

const board = scratchFile(example);
const cachesIn = dist => readdirSync(`${dist}/code`).filter(name => name.endsWith('.cache'));
const bundles = readdirSync(`${path.dirname(bin)}/code`).filter(name => name.endsWith('.cjs'));
const isCached = dist => bundles.every(name => compile(`${dist}/code/${name}`).cached);

test('the build leaves a code cache for every bundle', () => {
	expect(isCached(path.dirname(bin))).toBe(true);
});

test.each([
	['missing', file => rmSync(file)],
	['damaged', file => writeFileSync(file, readFileSync(file).fill(7, 5000, 9000))],
])('a %s cache changes nothing, and is made again', (_, spoil) => {
	const dist = scratch();
	cpSync(path.dirname(bin), dist, {recursive: true});
	for (const name of cachesIn(dist)) spoil(`${dist}/code/${name}`);
	const play = file =>
		execFileSync(process.execPath, [file, board, 'expert'], {
			input: 'b2\nquit\n',
			env: environment(scratch()),
		});
	expect(isCached(dist)).toBe(false);
	expect(String(play(`${dist}/cli.cjs`))).toBe(String(play(bin)));
	expect(isCached(dist)).toBe(true);
});

/** Plays a move and quits, in a folder of its own. */
async function playIn(folder, env) {
	const command = ['sh', '-c', `cd ${folder} && exec "${process.execPath}" "${bin}" ${board} human --plain`];
	const game = launch('', {command, env});
	await game.until('move');
	game.type('b2\nquit\n');
	expect(await game.exited).toMatchObject({exitCode: 0});
	return game;
}

const homeless = () => ({
	NODE_OPTIONS: `--require ${scratchFile("require('os').homedir = () => { throw new Error('ENOENT'); };", 'homeless.cjs')}`,
});

test('a relative XDG_DATA_HOME is ignored', async () => {
	const folder = scratch();
	const game = await playIn(folder, {XDG_DATA_HOME: '~/data'});
	expect([readdirSync(folder), readdirSync(game.dataFolder)]).toEqual([
		[],
		expect.arrayContaining(['unfinished']),
	]);
});

test.each([
	['no home folder', homeless],
	['an empty HOME', () => ({HOME: ''})],
])('with %s it plays, with a notice', async (_, env) => {
	const folder = scratch();
	expect((await playIn(folder, env())).text).toMatch(/not (being )?saved/);
	expect(readdirSync(folder)).toEqual([]);
});

test('XDG_DATA_HOME does without a home folder', async () => {
	const data = scratch();
	await playIn(scratch(), {...homeless(), XDG_DATA_HOME: data});
	expect(readdirSync(data)).toEqual(['maxit']);
});
