import {settle} from '../../games/options.js';
import {findGame} from '../../games/registry.js';
import {recruiter} from '../../thinking/recruit.js';
import {choicesOf, type Arguments} from '../arguments.js';
import {generalFlags, solveFlags, solveThink} from '../flags.js';
import {print, type Host, type Installation} from '../host.js';
import {withProgress} from './progress.js';
import type {Job} from './solver.js';

const solvers: Readonly<Record<string, () => Promise<{solve(job: Job): void}>>> = {
	maxit: async () => import('./maxit.js'),
	mastermind: async () => import('./mastermind.js'),
	tictactoe: async () => import('./tic-tac-toe.js'),
};

/** Runs `maxit solve`, on this thread: there is nothing to do meanwhile, and a worker is slow to start. */
export async function solve(
	{words, flags}: Arguments,
	host: Host,
	{workerEntry}: Installation,
): Promise<void> {
	const named = findGame(words[0])?.id;
	const id = named !== undefined && named in solvers ? named : 'maxit';
	const parsed = {flags, words: id === named ? words.slice(1) : words};
	const choices = choicesOf(
		parsed,
		[...generalFlags, ...solveFlags[id]!],
		`maxit solve${id === named ? ` ${id}` : ''}`,
	);
	const effort = {
		ms: Number(settle([solveThink], choices).think),
		cancelled: () => false,
		recruit: recruiter(workerEntry).bind(null, id),
	};
	(await solvers[id]!()).solve({
		parsed,
		choices,
		json: choices.json === 'yes',
		search: (label, run) => withProgress(host.stderr, label, effort, run),
		print: lines => print(host.stdout, lines),
		warn: line => print(host.stderr, [line]),
	});
}
