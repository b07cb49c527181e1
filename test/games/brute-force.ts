// What moves are worth, worked out through a `Game` alone, with none of its engine's knowledge of the rules.
import {pick} from '../../source/common/random.js';
import {attempt, Refusal} from '../../source/common/refusal.js';
import {marginOf} from '../../source/games/game.js';
import {allCodes, byMerit} from './mastermind/engine/reference.js';

/** A position with more than so many positions below it is too early to search. */
const mostNodes = 1000;

/** What a finished game has brought seat 0: its lead if there are points, or else 1, 0 or -1. */
function payoff(game, view) {
	if (game.scoring.kind === 'points') return marginOf(game, view);
	const winner = game.winner(view);
	if (winner === undefined) return 0;
	return winner === 0 ? 1 : -1;
}

/** The value of each legal move to the mover by plain minimax, or undefined if that takes too long. */
function minimaxByMove(game, root) {
	let nodes = 0;
	function minimax(view) {
		nodes++;
		const seat = game.turn(view);
		if (seat === undefined) return payoff(game, view);
		if (nodes > mostNodes) return Number.NaN;
		const values = game.legalMoves(view).map(move => minimax(game.play(view, move)));
		return seat === 0 ? Math.max(...values) : Math.min(...values);
	}

	const before = marginOf(game, root);
	const values = new Map();
	for (const move of game.legalMoves(root)) {
		const after = minimax(game.play(root, move));
		if (Number.isNaN(after)) return undefined;
		values.set(move, {value: game.turn(root) === 0 ? after - before : before - after});
	}

	return values;
}

/** The last positions of a random game that hides nothing. */
function openEndings(game, setup, random) {
	const views = [];
	let view = game.start(setup);
	while (game.turn(view) !== undefined) {
		views.push(view);
		view = game.play(view, pick(game.legalMoves(view), random));
	}

	const endings = [];
	for (const view of views.toReversed()) {
		const worths = minimaxByMove(game, view);
		if (!worths) break;
		const best = {value: Math.max(...[...worths.values()].map(({value}) => value))};
		endings.push({view, worths, best});
	}

	return endings;
}

/** The last positions of a game of Mastermind. A position is a list of states, one for each code that fits. */
function hiddenEndings(game, setup, random) {
	const rows = allCodes({...setup.shape, repeats: true});
	// A position that more codes fit is too early to search. With few guesses to try, more can be afforded.
	const mostSecrets = rows.length <= 64 ? 9 : 4;
	const legalIn = state =>
		rows.filter(row => !(attempt(() => game.read(game.view(state), row)) instanceof Refusal));

	/** How many codes a guess finds, and the positions that it can lead to. */
	function play(states, guess) {
		let wins = 0;
		const positions = new Map();
		for (const state of states) {
			let next = game.play(state, guess);
			// In a race the engine speaks of the mover's own code, whatever the other player does.
			while (game.turn(game.view(next)) === 1) next = game.play(next, guess);
			const view = game.view(next);
			if (game.turn(view) === undefined) {
				if (game.scoring.tally(view, 0) !== undefined) wins++;
				continue;
			}

			const seen = JSON.stringify(game.position.format(view));
			if (!positions.has(seen)) positions.set(seen, []);
			positions.get(seen).push(next);
		}

		return {wins, positions: [...positions.values()]};
	}

	/** For each guess, the codes found and the guesses made with best play. One that tells nothing is left out. */
	function outcomesByGuess(states) {
		const outcomes = new Map();
		for (const guess of legalIn(states[0])) {
			const {wins, positions} = play(states, guess);
			if (positions[0]?.length === states.length) continue;
			const outcome = {wins, total: states.length};
			for (const later of positions.map(bestOutcome)) {
				outcome.wins += later.wins;
				outcome.total += later.total;
			}

			outcomes.set(guess, outcome);
		}

		return outcomes;
	}

	const known = new Map();
	function bestOutcome(states) {
		const key = [states[0].clues.length, ...states.map(({secret}) => secret)].join();
		if (!known.has(key)) known.set(key, [...outcomesByGuess(states).values()].sort(byMerit)[0]);
		return known.get(key);
	}

	function endingOf(states) {
		const worthOf = ({wins, total}) => ({wins, value: -total / states.length, remaining: states.length});
		const worths = new Map([...outcomesByGuess(states)].map(([guess, outcome]) => [guess, worthOf(outcome)]));
		return {view: game.view(states[0]), worths, best: worthOf(bestOutcome(states))};
	}

	// Guesses and answers are random. Once few codes fit, guesses are wasted, so that the limit comes to matter.
	const late = [];
	let states = legalIn(game.start(setup)).map(secret => game.start({...setup, secret}));
	while (states) {
		const legal = legalIn(states[0]);
		const isLate = states.length <= mostSecrets;
		if (isLate) late.push(states);
		const {positions} = play(states, isLate ? legal[0] : pick(legal, random));
		// With one or two codes left there is nothing to choose.
		const open = positions.filter(position => position.length > 2);
		states = open.length > 0 ? pick(open, random) : undefined;
	}

	return late.filter((_, index) => index === 0 || index >= late.length - 2).map(endingOf);
}

/**
 * Late positions of a random game from a setup. Each has its `view`, the `worths` of its moves and that of the `best`.
 * A worth is the fields that a proven evaluation must have.
 */
export function solvedEndings(game, setup, random) {
	return game.hidesSecret ? hiddenEndings(game, setup, random) : openEndings(game, setup, random);
}
