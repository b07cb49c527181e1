import {writeFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {format, resolveConfig} from 'prettier';
import {pick, seeded} from '../../source/common/random.js';
import {range} from '../../source/common/words.js';
import {levels} from '../../source/games/maxit/computer/levels.js';
import {sizes} from '../../source/games/maxit/rules.js';
import {fitRatings, fitSpreads, neverFalling} from './bradley-terry.js';
import {levelGames, neighbours} from './level-games.js';
import {row, seed, sum} from './measure.js';

const tableFile = fileURLToPath(new URL('../../source/games/maxit/computer/strengths.ts', import.meta.url));
const anchor = {level: levels.findIndex(({name}) => name === 'greedy'), rating: 1200};
const resamples = 40;

const toTens = value => 10 * Math.round(value / 10);

function strengthsOf(games) {
	const fit = fitRatings(games, levels.length);
	const ordered = neverFalling(fit.ratings);
	const ratings = ordered.map(rating => toTens(rating - ordered[anchor.level] + anchor.rating));
	const firstMove = toTens(fit.firstMove);
	const spreads = fitSpreads(games, {ratings, firstMove}).map(spread => Number(spread.toFixed(1)));
	return {ratings, firstMove, spreads};
}

/** The standard error of each level's lead over the one below, and of the first move, by resampling whole deals. */
function errorsOf(games) {
	const deals = [];
	for (const game of games) (deals[game.deal] ??= []).push(game);
	const random = seeded(seed, 'resamples');
	const samples = Array.from({length: resamples}, () => {
		const resampled = deals.flatMap(() => pick(deals, random));
		const {ratings, firstMove} = fitRatings(resampled, levels.length);
		return [...ratings.slice(1).map((rating, below) => rating - ratings[below]), firstMove];
	});
	return samples[0].map((_, index) => {
		const values = samples.map(sample => sample[index]);
		const mean = sum(values) / resamples;
		return Math.round(Math.sqrt(sum(values.map(value => (value - mean) ** 2)) / (resamples - 1)));
	});
}

async function write(table) {
	const text = `// Written by \`npm run bench -- ratings\`. Don't edit it: every player's rating is worked out from it.
		import type {Strengths} from '../../ladder.js';

		type BySize = Readonly<Partial<Record<number, Strengths>>>;

		/** How the levels compare on fair deals, by rules and size. Greedy is ${anchor.rating} on every board. */
		export const measured: Readonly<Record<'standard' | 'classic', BySize>> = ${JSON.stringify(table)};`;
	writeFileSync(tableFile, await format(text, {...(await resolveConfig(tableFile)), filepath: tableFile}));
}

/** Measures every level on every board, and writes the table that the rating uses. */
export async function ratings() {
	const columns = values => values.map(value => String(value).padStart(5)).join(' ');
	const table = {standard: {}, classic: {}};
	row('levels, and then the first move', columns([...range(1, levels.length), 'first']));
	for (const rules of Object.keys(table)) {
		for (const size of range(sizes.least, sizes.most)) {
			const games = await levelGames({rules, size}, neighbours({rules, size}), `ratings ${seed}`);
			const strengths = strengthsOf(games);
			table[rules][size] = strengths;
			row(
				`${rules} ${size}×${size}, ${games.length} games`,
				columns([...strengths.ratings, strengths.firstMove]),
			);
			row('  standard error of the step up to it', columns(['', ...errorsOf(games)]));
		}
	}

	await write(table);
}
