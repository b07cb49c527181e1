// Games between Maxit's levels, from which their ratings are fitted and players are simulated.
import {playGame} from '../../source/arena/play.js';
import {levels} from '../../source/games/maxit/computer/levels.js';
import {maxit} from '../../source/games/maxit/index.js';
import {usualThinkMs} from '../../source/games/options.js';
import {matchOf, searchOf} from '../support/matches.js';

const computer = await maxit.computer();

/** The expert's time for a move. Above 5×5 its usual second would take hours. */
const expertMs = size => (size <= 5 ? usualThinkMs : 50);

/** A level with a limit in nodes. As in real play, it keeps what it has learnt of a deal from move to move. */
function entrantOf(name, nodes) {
	const search = () => ({...searchOf('maxit', [], {nodes}), isRepeatable: false});
	return {name, move: (view, _ply, random) => computer.choose(view, name, random, search())};
}

/**
 * Plays on fair deals, each pairing on as many as it has `deals`. Players go by their index: the levels, and then
 * any others, each of which picks a level for every move. A game's margin is the first mover's. The expert's time is
 * counted in nodes, so neither the machine nor its load changes its strength.
 */
export async function levelGames({rules, size}, pairings, seed, others = []) {
	const entrants = levels.map(({name}) => entrantOf(name, expertMs(size) * computer.engine.nodesPerMs));
	for (const {name, levelAt} of others)
		entrants.push({
			name,
			move: (view, ply, random) => entrants[levelAt(ply, random)].move(view, ply, random),
		});

	const games = [];
	const mostDeals = Math.max(...pairings.map(({deals}) => deals));
	for (let deal = 0; deal < mostDeals; deal++) {
		const choices = {rules, size: String(size), start: 'fair', seed: `${seed} ${deal}`};
		const {setup} = matchOf('maxit', choices).deal;
		for (const {first, second} of pairings.filter(({deals}) => deal < deals)) {
			const seats = [entrants[first], entrants[second]];
			const {last} = await playGame(maxit, setup, seats, `${seed} ${deal} ${first} ${second}`);
			games.push({deal, first, second, margin: last.scores[0] - last.scores[1]});
		}
	}

	return games;
}

/** How many deals a level plays against each of the two below it. The top two are slow on large boards. */
function dealsFor(name, {rules, size}) {
	if (size <= 5) return 600;
	if (name === 'expert') return {6: 50, 7: 20, 8: 16}[size] ?? 10;
	if (name === 'level9' && rules === 'standard' && size >= 8) return 30;
	return 200;
}

/** Each level against the two below it, from both seats. */
export function neighbours(shape) {
	const pairings = [];
	for (const [upper, {name}] of levels.entries()) {
		const deals = dealsFor(name, shape);
		for (let lower = Math.max(0, upper - 2); lower < upper; lower++)
			pairings.push({first: upper, second: lower, deals}, {first: lower, second: upper, deals});
	}

	return pairings;
}
