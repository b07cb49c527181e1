import {written} from '../../source/common/message.js';
import {seeded} from '../../source/common/random.js';
import {reasonInWords} from '../../source/games/coach.js';
import {findGame, games} from '../../source/games/registry.js';
import {advance, dealOf, replay, unplayed} from '../../source/match/match.js';
import {playersOf} from '../../source/match/players.js';
import {resultOf} from '../../source/match/result.js';
import {noHelpers} from '../../source/search/parallel.js';
import {inlineClient} from '../../source/threads/inline-client.js';
import {runJob, startSearch} from '../../source/threads/run-job.js';

/** The board of the worked examples. Opening c1 is worth +17, and a1 -10. */
export const example = '11 20 23\n26 22 15\n29 8 22\n';

/** Time enough to prove anything small. */
const ample = 30_000;

const computers = Object.fromEntries(
	await Promise.all(games.map(async game => [game.id, await game.computer()])),
);
const onThisThread = {cancelled: () => false, helpers: noHelpers};

/** A search for a game's engine. */
export const searchOf = (id, moves, limits = {ms: ample}) =>
	startSearch(computers[id].engine, moves, {...onThisThread, ...limits});

/** An engine's evaluations. */
export const analyse = (id, view, moves = []) => computers[id].engine.analyse(view, searchOf(id, moves));

/** A level's reply. */
export const choose = (id, view, level, random, ms = ample) =>
	computers[id].choose(view, level, random, searchOf(id, [], {ms}));

/** A client on this thread that never runs out of time, so that its answers don't depend on the machine. */
export const engine = async (game, job, options) =>
	inlineClient(() => noHelpers)(game, job, {...options, ms: ample});

/** A match with some moves played. A `board` choice is the text of the file, not its name. */
export function matchOf(id, {board, seed = 'seed', ...choices} = {}, moves = [], notify = () => undefined) {
	const game = findGame(id);
	const given = board === undefined ? choices : {...choices, board: 'b.txt'};
	const deal = dealOf(game, given, seed, {readFile: () => board, notify});
	const fair =
		game.needsBalance?.(deal.choices) && runJob(computers[id], {kind: 'balance', deal, seed}, onThisThread);
	const match = unplayed(game, seed, {...deal, ...fair}, false);
	// So that tests can use a known board and still have a game that counts.
	const assisted = match.assisted && board === undefined;
	return {...match, assisted, moves: replay({...match, moves}).steps.map(({move}) => move)};
}

/** A race for the code 1234, against a level with this run. */
export function raceOf(run, moves = [], choices = {}) {
	const match = matchOf('mastermind', {...choices, opponent: 'level3', secret: '1234'});
	return {...match, moves, deal: {...match.deal, setup: {...match.deal.setup, race: {run}}}};
}

/** A person who moves first, and the computer. */
export const players = playersOf(matchOf('maxit'), 'Human');

/** The view after some moves. */
export const viewOf = (...args) => replay(matchOf(...args)).view;

/** A hint or a grade with its messages as text. */
export function asText({text, nudge, line, reason, ...rest}) {
	return {
		...rest,
		text: written(text),
		nudge: nudge && written(nudge),
		line: line && written(line),
		reason: reason && written(reasonInWords(reason)),
	};
}

/** The hint after some moves. */
export function hintOf(id, ...args) {
	const view = viewOf(id, ...args);
	return asText(findGame(id).coach.hint(view, analyse(id, view)[0]));
}

/** The grade of the last of some moves. */
export function gradeOf(id, ...args) {
	const step = replay(matchOf(id, ...args)).steps.at(-1);
	const evaluations = analyse(id, step.before, [step.move]);
	const played = evaluations.find(({move}) => move === step.move);
	return asText(findGame(id).coach.grade(step, evaluations[0], played));
}

/** Plays a match to its end. `pick` takes the view, the seat and a random stream. */
export function playOut(match, pick) {
	const random = seeded(match.seed, 'play-out');
	let played = replay(match);
	for (let seat; (seat = match.game.turn(played.view)) !== undefined;) {
		played = advance(match.game, played, pick(played.view, seat, random));
	}

	return {...played, match: {...match, moves: played.steps.map(({move}) => move)}};
}

/** A match played to its end by one level in both seats. */
export const playedBy = (level, match) =>
	playOut(match, (view, _, random) => choose(match.game.id, view, level, random).move).match;

/** Saves a match as it stands. */
export function saveIn(store, match) {
	store.save(match, resultOf(match, replay(match).view));
	return match;
}
