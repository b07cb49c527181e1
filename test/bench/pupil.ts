// Whether the advice teaches: pupils who take it up, beside pupils who take up habits at random.
import {findingsFor} from '../../source/analysis/review.js';
import {mean} from '../../source/common/charts.js';
import {pick, seeded} from '../../source/common/random.js';
import {range} from '../../source/common/words.js';
import {maxit} from '../../source/games/maxit/index.js';
import {resultOf} from '../../source/match/result.js';
import {adviceOf} from '../../source/records/advice.js';
import {currentRating, matchedLevel} from '../../source/records/rating.js';
import {choose, engine, matchOf, playOut} from '../support/matches.js';
import {summaryOf} from '../support/summaries.js';
import {row, seed} from './measure.js';

const pupils = Number(process.env.PUPILS ?? 160);
const rounds = 4;
const gamesInRound = 20;
const habits = maxit.coach.habits.list;
/** A later habit overrules an earlier one, as it looks further. Whoever looks at the next trade counts the reply too. */
const order = ['reply', 'next', 'stop', 'ending'];

/** The move of a greedy player who has taken up some habits. */
function moveOf(view, known, random) {
	let {move} = choose('maxit', view, 'greedy', random);
	const isKnown = name => known.includes(name) || (name === 'reply' && known.includes('next'));
	for (const name of order.filter(isKnown)) move = habits.find(habit => habit.name === name).move(view, move);
	return move;
}

/** Plays a rated game against the matched level, and gives its entry. */
async function playGame(dealt, {entries, known, isAdvised}) {
	const seat = entries.length % 2;
	const opponent = matchedLevel(entries, maxit, dealt.deal.choices, seat);
	const choices = {...dealt.deal.choices, opponent, first: seat === 0 ? 'human' : 'computer'};
	const {match, view} = playOut({...dealt, deal: {...dealt.deal, choices}}, (now, mover, random) =>
		mover === seat ? moveOf(now, known, random) : choose('maxit', now, opponent, random).move,
	);
	const findings = isAdvised ? await findingsFor(match, engine) : {};
	return summaryOf(choices, resultOf(match, view), {seat, length: match.moves.length, ...findings});
}

/** A pupil's rating after each round, and the habit that they then take up. */
async function career(deals, isAdvised, random) {
	const pupil = {entries: [], known: [], isAdvised};
	const ratings = [];
	for (const round of deals) {
		for (const dealt of round) pupil.entries = [await playGame(dealt, pupil), ...pupil.entries];
		ratings.push(currentRating(pupil.entries, maxit).rating);
		// The other pupil has the better of it here: they never pick a habit twice, and never go without.
		const unknown = order.filter(name => !pupil.known.includes(name));
		pupil.known.push(isAdvised ? (adviceOf(pupil.entries, maxit)?.habit ?? 'none') : pick(unknown, random));
	}

	return {ratings, taken: pupil.known};
}

/** A mean, with twice its standard error. */
function withError(values) {
	const middle = mean(values);
	const error = Math.sqrt(mean(values.map(value => (value - middle) ** 2)) / (values.length - 1));
	return `${middle.toFixed(0)} ± ${(2 * error).toFixed(0)}`;
}

/** Each pair of pupils starts greedy and plays the same fair 5×5 deals, taking up a habit after every 20. */
export async function pupil() {
	const pairs = [];
	for (const index of range(1, pupils)) {
		const deals = range(1, rounds).map(round =>
			range(1, gamesInRound).map(game =>
				matchOf('maxit', {size: '5', start: 'fair', seed: `${seed} ${index} ${round} ${game}`}),
			),
		);
		const random = seeded(`${seed} ${index}`, 'habits');
		pairs.push([await career(deals, true, random), await career(deals, false, random)]);
	}

	row(`rating of ${pupils} pupils`, 'advised', 'at random', 'difference', 'then advised');
	for (const round of range(0, rounds - 1)) {
		const [advised, others] = [0, 1].map(kind => pairs.map(pair => pair[kind].ratings[round]));
		const told = [...order, 'none'].map(name => [
			name,
			pairs.filter(([one]) => one.taken[round] === name).length,
		]);
		row(
			`after round ${round + 1}`,
			withError(advised),
			withError(others),
			withError(advised.map((rating, index) => rating - others[index])),
			told.flatMap(([name, count]) => (count > 0 ? `${name} ${count}` : [])).join(', '),
		);
	}
}
