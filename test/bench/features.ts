// Features step by step, small and large, with the fewest saved games that they can have and with 10,000.
import {shareLine} from '../../source/friends/code/sharing.js';
import {replay} from '../../source/match/match.js';
import {resultOf} from '../../source/match/result.js';
import {toRecord} from '../../source/storage/record.js';
import {keys} from '../support/keys.js';
import {matchOf, playedBy} from '../support/matches.js';
import {scratchFile} from '../support/scratch.js';
import {homeWith, timesOf} from './homes.js';
import {median, ms, ratio, row, seed} from './measure.js';
import {emptyNodeMs} from './stopwatch.js';

const rounds = Number(process.env.ROUNDS ?? 5);

/** Prints the median time of each step of some runs. A run is a title, a command line and its steps by name. */
async function report(runs, fewest = 0) {
	const homes = [fewest, 10_000].map(homeWith);
	// The first look at a long record builds its index, which `saves` times.
	await timesOf(homes[1], ['history'], [['', '[continue 1]']]);
	const node = await emptyNodeMs();
	row('finished games', fewest, '10,000', '× node -e 0', `10,000 to ${fewest}`);
	for (const [title, command, steps] of runs) {
		const times = homes.map(() => []);
		for (let round = 0; round < rounds; round++)
			for (const [index, home] of homes.entries())
				times[index].push(await timesOf(home, command.split(' '), Object.values(steps)));
		for (const [step, name] of Object.keys(steps).entries()) {
			const [few, many] = times.map(ofHome => median(ofHome.map(ofRun => ofRun[step])));
			row(`${title}: ${name}`, ms(few), ms(many), ratio(few, node), ratio(many, few));
		}
	}
}

/** A short game and the longest of each kind, all finished, with their saves. */
function finishedGames() {
	const largest = {pegs: '6', colours: '10', guesses: '15', opponent: 'expert', seed};
	const misses = Array.from({length: 15}, (_, index) => String(123_456 + 1111 * index));
	return Object.entries({
		'3×3': playedBy('greedy', matchOf('maxit', {seed})),
		'10×10': playedBy('greedy', matchOf('maxit', {size: '10', seed})),
		'6×10 race': matchOf('mastermind', largest, misses),
	}).map(([name, match]) => {
		const record = {version: 3, ...toRecord(match, resultOf(match, replay(match).view))};
		return {name, match, file: scratchFile(JSON.stringify(record), 'game.json')};
	});
}

/** Making a game code, and opening it from the command line and by a paste. */
export async function codes() {
	const prompts = ['Your move', 'Your guess'];
	await report(
		finishedGames().flatMap(({name, match, file}) => {
			const line = shareLine(match, 'Ann');
			const open = `${line.replace('maxit ', '')} --name Bob`;
			return [
				[name, `share ${file} --name Ann`, {'maxit share': ['', 'maxit open']}],
				[name, open, {'maxit open': ['', prompts]}],
				[name, `${open} --plain`, {'maxit open --plain': ['', prompts]}],
				[
					name,
					'--name Bob',
					{'the menu': ['', 'Quit'], 'a paste': [`\u001B[200~${line}\u001B[201~`, prompts]},
				],
			];
		}),
	);
}

/** To the first drill and to the next. The advice that leads to them rests on the last 20 games. */
export async function drills() {
	const fullScreen = {
		'the menu': ['', 'Quit'],
		'Stats, with its advice': ['9', 'drill it'],
		'the first drill': [keys.enter, 'Your move'],
		'the next': [keys.newGame],
	};
	const lines = {
		'launch to the first drill': ['puzzle\rdrill maxit\r', 'Your move'],
		'the next': ['new\r', 'Your move'],
	};
	await report(
		[
			['full screen', `--seed ${seed}`, fullScreen],
			['plain', `--seed ${seed} --plain`, lines],
		],
		20,
	);
}

/** Plain mode's reviews, puzzles and dailies. */
export async function plain() {
	const runs = finishedGames().map(({name, file}) => [
		name,
		`review ${file} --plain`,
		{review: ['', 'Accuracy']},
	]);
	for (const [game, prompt] of Object.entries({maxit: 'move: ', mastermind: 'guess: '})) {
		const steps = {'the first': ['', prompt], 'the next': ['new\r', prompt]};
		for (const level of [1, 5])
			runs.push([
				`${game} puzzles, level ${level}`,
				`puzzle ${game} --level ${level} --seed ${seed} --plain`,
				steps,
			]);
		runs.push([game, `daily ${game} --plain`, {daily: ['', prompt]}]);
	}

	await report(runs);
}

/**
 * A race against the expert, on the usual code and on the largest. The second guess repeats the first, which takes
 * another Enter, so that the review is sure to have a mistake to lead with.
 */
export async function race() {
	const runs = [
		['4×6', '--pegs 4 --colours 6', '1122', '3632'],
		['6×10', '--pegs 6 --colours 10', '112233', '363290'],
	].flatMap(([name, shape, guess, secret]) => {
		const command = `mastermind ${shape} --opponent expert --secret ${secret} --seed ${seed}`;
		const steps = ({answered, hint, review, graded}) => ({
			'the first prompt': ['', 'Your guess'],
			'a guess': [`${guess}\r`, answered],
			'a hint': [hint, 'Try '],
			'two more, to the end': [`${guess}\r\r${secret}\r`, 'Correct'],
			'its review': [review, graded],
		});
		return [
			// The full screen draws an answer in pegs, and offers an undo in the same frame.
			[name, command, steps({answered: 'undo', hint: 'tt', review: 'v', graded: 'costliest'})],
			[
				`${name}, plain`,
				`${command} --plain`,
				steps({answered: 'misplaced', hint: 'hint\r', review: 'review\r', graded: 'Accuracy'}),
			],
		];
	});
	await report(runs);
}
