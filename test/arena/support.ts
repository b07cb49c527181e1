import path from 'node:path';
import {join} from 'shlex';
import {expect} from 'vitest';
import {jsonLines} from '../support/json-lines.js';
import {run} from '../support/run.js';

/** Runs `maxit arena` with some words and bots. */
export const arena = (words, bots = [], options) =>
	run(['arena', ...words.split(' ').filter(Boolean), ...bots.flatMap(bot => ['--bot', bot])], [], options);

/** The games on some lines of JSON, without their times, which are only checked. */
export function gamesIn(text) {
	return jsonLines(text).map(({times, ...game}) => {
		expect(times.filter(ms => ms >= 0)).toHaveLength(game.moves.length);
		return game;
	});
}

/** The games of a run with `--json`, and its stderr. */
export async function gamesOf(words, bots) {
	const {out, err, code} = await arena(`${words} --json`, bots);
	expect(code).toBe(0);
	return {games: gamesIn(out), err};
}

/** One field of each game. */
export const field = (games, name) => games.map(game => game[name]);

/** A bot that makes the first legal move, and starts far sooner than Node does. */
export const firstMover = join(['sh', path.resolve('fixtures/bots/first.sh')]);
