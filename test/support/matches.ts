import {findGame} from '../../source/games/registry.js';
import {seeded} from '../../source/games/random.js';
import {advance, newMatch, replay} from '../../source/match/match.js';
import {inlineThinker} from '../../source/thinking/inline-thinker.js';

/** The board of the worked examples. Opening c1 is worth +17, and a1 -10. */
export const example = '11 20 23\n26 22 15\n29 8 22\n';

/** Time enough to prove anything small. */
export const effort = {ms: 30_000, cancelled: () => false};

/** A thinker on this thread that never runs out of time, so that its answers don't depend on the machine. */
export const thinker = async (game, question, _ms, signal) =>
	inlineThinker(() => undefined)(game, question, effort.ms, signal);

/** A match with some moves played. A `board` choice is the text of the file, not its name. */
export function matchOf(id, {board, seed = 'seed', ...choices} = {}, moves = [], notify = () => undefined) {
	const given = board === undefined ? choices : {...choices, board: 'b.txt'};
	return {...newMatch(findGame(id), given, seed, {readFile: () => board, notify}), moves};
}

/** The view after some moves. */
export const viewOf = (...args) => replay(matchOf(...args)).view;

/** Plays a match to its end. `choose` takes the view, the seat and a random stream. */
export function playOut(match, choose) {
	const random = seeded(match.seed, 'play-out');
	let played = replay(match);
	for (let seat; (seat = match.game.turn(played.view)) !== undefined;) {
		played = advance(match.game, played, choose(played.view, seat, random));
	}

	return {...played, match: {...match, moves: played.steps.map(({move}) => move)}};
}
