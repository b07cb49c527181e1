// The habits of docs/strategy.md, each as a player that could be a person's rule of thumb.
import {squareName} from '../../source/games/maxit/notation.js';
import {legalSquares, take} from '../../source/games/maxit/position.js';
import {duel, duelHeading, level} from './arena.js';

/** The best that the mover can do in some moves. `width` is how many of the largest numbers get a thought. */
function bestGain(position, depth, width, lead) {
	const squares = legalSquares(position);
	// A finished game is worth more than any trade.
	if (squares.length === 0) return lead === undefined ? 0 : 1000 * Math.sign(lead);
	if (depth === 0) return 0;
	const tried = squares.sort((one, other) => position.cells[other] - position.cells[one]).slice(0, width);
	return Math.max(...tried.map(square => gain(position, square, depth, width, lead)));
}

function gain(position, square, depth, width, lead) {
	const number = position.cells[square];
	const theirs = lead === undefined ? lead : -lead - number;
	return number - bestGain(take(position, square), depth - 1, width, theirs);
}

/** Plays the square that `worth` puts highest, and the larger number of two that are level. */
const habit = worth => ({
	name: 'habit',
	move({position, scores, mover}) {
		const lead = scores[mover] - scores[1 - mover];
		const rated = legalSquares(position).map(square => ({square, worth: worth(position, square, lead)}));
		rated.sort((a, b) => b.worth - a.worth || position.cells[b.square] - position.cells[a.square]);
		return {move: squareName(position.size, rated[0].square)};
	},
});

const left = ({cells}) => cells.filter(cell => cell !== null).length;
const trade = (position, square) => gain(position, square, 2);
const reply = (position, square) => position.cells[square] - trade(position, square);
const replies = (position, square) => legalSquares(take(position, square)).length;
const countingOut = (count, before) => (position, square, lead) =>
	left(position) <= count ? gain(position, square, count) : before(position, square, lead);
const together = countingOut(10, (position, square, lead) => gain(position, square, 4, 2, lead));

const againstTrading = {
	'follow the two largest, four moves': (position, square) => gain(position, square, 4, 2),
	'follow the largest alone, four moves': (position, square) => gain(position, square, 4, 1),
	'count out the last ten numbers': countingOut(10, trade),
	'count out the last six': countingOut(6, trade),
	'end the game only when ahead': (position, square, lead) => gain(position, square, 2, Infinity, lead),
	'count half of the reply': (position, square) => trade(position, square) + reply(position, square) / 2,
	'count it a third more': (position, square) => trade(position, square) - reply(position, square) / 3,
	'a point for each reply less': (position, square) => trade(position, square) - replies(position, square),
};

/** Each habit in the arena, on fair 5×5 deals from both seats. */
export async function advice() {
	const play = async (title, worth, rival) => duel(`  ${title}`, [habit(worth), rival], {size: '5'}, 4000);
	duelHeading('against greedy');
	await play('trade: subtract the reply', trade, level('greedy'));
	await play('leave the smallest reply', (position, square) => -reply(position, square), level('greedy'));
	duelHeading('against trading');
	for (const [title, worth] of Object.entries(againstTrading)) await play(title, worth, habit(trade));
	duelHeading('all that help, together');
	for (const name of ['greedy', 'smart', 'level8']) await play(`against ${name}`, together, level(name));
}
