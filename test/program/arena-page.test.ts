import {spawnSync} from 'node:child_process';
import {mkdirSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {parsePosition} from '../../source/games/registry.js';
import {bin, environment} from '../support/pty.js';
import {scratch} from '../support/scratch.js';

const page = ['bots', 'arena', 'library'].map(name => readFileSync(`docs/${name}.md`, 'utf8')).join('\n');
const blocks = language =>
	[...page.matchAll(new RegExp(`^\`{3}${language}\n([^]*?)^\`{3}`, 'gm'))].map(([, text]) => text);
const files = new Map(
	[...page.matchAll(/this as `(.+?)`[^]*?`{3}\w+\n([^]*?)`{3}/g)].map(([, name, text]) => [name, text]),
);
/** The lines of a block may depend on each other. */
const commands = blocks('sh').map(block => block.trim().replaceAll('\n', ' && '));
const [table, positions] = blocks('text');
const hasPython = spawnSync('python3', ['--version']).status === 0;

/** Runs a shell line in a folder that has the page's files, and the package installed. */
function follow(command) {
	const cwd = scratch();
	for (const [name, text] of files) writeFileSync(path.join(cwd, name), text);
	mkdirSync(path.join(cwd, 'node_modules'));
	symlinkSync(path.resolve('.'), path.join(cwd, 'node_modules/maxit'));
	// A busy machine must not make a bot late.
	const line = `maxit() { "${process.execPath}" "${bin}" "$@" --think 30000; }; ${command}`;
	return spawnSync('sh', ['-c', line], {cwd, env: environment(cwd), encoding: 'utf8'});
}

test.each(['largest.mjs', 'first.py'])('the page shows the whole of %s', name => {
	expect(files.get(name)).toBe(readFileSync(`fixtures/bots/${name}`, 'utf8'));
});

/** A few games show as well as many that a command works. */
const brief = command => command.replaceAll(/ --games \w+/g, '').replaceAll('maxit arena', '$& --games 4');

test.for(commands.slice(1))('%s works', (command, {skip}) => {
	skip(command.includes('python3') && !hasPython);
	const {status, stdout, stderr} = follow(brief(command));
	// A machine with one core says so.
	expect([status, stderr.replace(/^This machine has.*\n/, '')]).toEqual([0, '']);
	expect(stdout).toMatch(/\S/);
});

test('the first command prints the table that is shown, but for its times', () => {
	const untimed = text => text.replaceAll(/ +[\d.]+( +0)$/gm, '$1');
	expect(untimed(follow(commands[0]).stdout)).toBe(untimed(table));
});

test('the positions are as a bot gets them', () => {
	const lines = positions.trim().split('\n');
	const parsed = lines.map(line => parsePosition(JSON.parse(line)));
	expect(parsed.map(({game, view}) => JSON.stringify({...game.position.format(view), ms: 1000}))).toEqual(
		lines,
	);
	expect(parsed.map(({game}) => game.id)).toEqual(['maxit', 'tictactoe', 'mastermind']);
});
