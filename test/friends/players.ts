// Friends in plain mode, in this process.
import {PassThrough} from 'node:stream';
import {expect, onTestFinished} from 'vitest';
import {run} from '../support/run.js';
import {scratch} from '../support/scratch.js';
import {eventually, invitationIn, loopback} from './wire.js';

/** A run of the program whose input stays open. It is a script's unless `terminal` is set. */
export function begin(command, {folder = scratch(), terminal = false} = {}) {
	const input = new PassThrough();
	const result = {out: '', err: ''};
	const line = `${command} --listen ${loopback}`;
	const ended = run(line, input, {folder, terminal, env: {TERM: 'dumb'}, result});
	let read = 0;
	const player = Object.assign(result, {
		folder,
		ended,
		type: (...lines) => input.write(lines.map(one => `${one}\n`).join('')),
		/** Waits for some text, after the last that was waited for. */
		async hears(text) {
			await eventually(() => expect(result.out.slice(read)).toContain(text));
			read = result.out.indexOf(text, read) + text.length;
		},
		/** Types the last lines, and resolves to the end. */
		async finish(...lines) {
			player.type(...lines);
			input.end();
			return ended;
		},
	});
	onTestFinished(() => void input.end());
	return player;
}

/** Ann, once she is waiting for her guest. */
export async function hosting(flags, options) {
	const ann = begin(`host ${flags} --name Ann`, options);
	await ann.hears('maxit join');
	return Object.assign(ann, {word: /mxi1\w+/.exec(ann.out)[0], invitation: invitationIn(ann.out)});
}

/** Bob, on his way to a host. */
export const joining = ({word}, flags = '', options = {}) =>
	begin(`join ${word} ${flags} --name Bob`, options);

/** A short game of each kind: its flags, its moves, and its result for the first and the second to move. */
export const shortGames = [
	{flags: 'tictactoe', moves: ['0,0', '0,1', '1,0', '1,1', '2,0'], results: ['Human wins', 'Ann wins']},
	{
		flags: 'maxit --size 2 --start anywhere --seed seed',
		moves: ['a1', 'a2', 'b2', 'b1'],
		results: ['Draw game, 22 to 22.', 'Draw game, 22 to 22.'],
	},
	{
		flags: 'mastermind --secret 3456',
		moves: ['1122', '3456', '5566', '3456'],
		results: ['Bob wins, 1 guess to 3.', 'Human wins, 1 guess to 3.'],
		// Once the guest has broken the code, the host guesses on alone.
		movers: [0, 1, 0, 0],
	},
].map(game => ({movers: game.moves.map((_, index) => index % 2), ...game}));
