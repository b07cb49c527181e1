import {expect, test} from 'vitest';
import {written} from '../../../source/common/message.js';
import {reasonInWords} from '../../../source/games/coach.js';
import {parseSquare} from '../../../source/games/maxit/notation.js';
import {reasonFor} from '../../../source/games/maxit/coach/reasons.js';
import {lead, legalMoves, rules, start} from '../../../source/games/maxit/rules.js';
import {pick, seeded} from '../../../source/common/random.js';
import {range} from '../../../source/common/words.js';
import {analyse} from '../../support/matches.js';

const numberAt = ({position: {size, cells}}, move) => cells[parseSquare(size, move)];
const after = (state, ...moves) => moves.reduce(rules.play, state);
const isOver = state => legalMoves(state).length === 0;
const largest = state => Math.max(...legalMoves(state).map(move => numberAt(state, move)));
const marginOf = words =>
	words === 'even' ? 0 : Number.parseInt(words) * (words.endsWith('ahead') ? 1 : -1);
const isSafe = (state, move) => largest(after(state, move)) <= numberAt(state, move);
const takenBy = (side, line) => line.filter((_, index) => index % 2 === side);

/** Every costly move in seeded games of both rules, with its lines whole and cut short as an estimate's are. */
function* mistakes() {
	for (let game = 0; game < 150; game++) {
		const random = seeded(String(game), 'reasons');
		const size = game % 5 === 0 ? 3 : 4;
		const [least, most] = pick(
			[
				[1, 30],
				[-9, 15],
				[-999, 999],
			],
			random,
		);
		const cells = Array.from({length: size * size}, () => least + random(most - least + 1));
		let state = start({size, cells, current: null, reach: game % 3 === 0 ? 'row' : 'both'});
		for (; !isOver(state); state = after(state, pick(legalMoves(state), random))) {
			const [best, ...others] = analyse('maxit', state, legalMoves(state));
			for (const played of others.filter(({value}) => value < best.value)) {
				const depth = 1 + random(6);
				const cut = found => ({...found, exact: false, line: found.line.slice(0, depth)});
				yield {state, best, played};
				yield {state, best: cut(best), played: cut(played)};
			}
		}
	}
}

/** The facts of a mistake, worked out by the rules alone. */
function factsOf({state, best, played}) {
	const leadAfter = line => lead(after(state, ...line), state.mover);
	const net = (line, moves) => leadAfter(line.slice(0, moves)) - leadAfter([]);
	const half = (best.value - played.value) / 2;
	return {
		state,
		best: best.line,
		played: played.line,
		half,
		leadAfter,
		net,
		at: (...moves) => after(state, ...moves),
		number: move => numberAt(state, move),
		ends: line => isOver(after(state, ...line)),
		paidBy: moves => net(best.line, moves) - net(played.line, moves) >= half,
	};
}

/** Each kind's sentence, in which `#` is a number, `@` a square and `~` a margin, and what it claims of them. */
const claims = {
	endsEarly: [
		'It ends the game ~. # at @ would play on for more.',
		(f, margin, _, square) =>
			f.ends([f.played[0]]) && f.leadAfter(f.played) === margin && square === f.best[0] && !f.ends([square]),
	],
	missesEnd: [
		'It plays on. # at @ would end the game ~.',
		(f, _, square, margin) => !f.ends([f.played[0]]) && f.ends([square]) && f.leadAfter([square]) === margin,
	],
	allowsEnd: [
		'It lets the other side end the game ~ by taking # at @.',
		(f, margin, _, square) =>
			margin > 0 &&
			f.ends([f.played[0], square]) &&
			f.leadAfter([f.played[0], square]) === -margin &&
			!legalMoves(f.at(f.best[0])).some(
				reply => f.ends([f.best[0], reply]) && f.leadAfter([f.best[0], reply]) < 0,
			),
	],
	leavesBest: [
		'It passes over a larger number for #. The other side takes # at @.',
		(f, took, left, square) =>
			took === f.number(f.played[0]) &&
			left > took &&
			square === f.best[0] &&
			square === f.played[1] &&
			f.paidBy(2),
	],
	opens: [
		'It opens # at @ to the other side. @ would leave at most #.',
		(f, opened, square, better, most) =>
			legalMoves(f.at(f.played[0])).includes(square) &&
			largest(f.at(better)) === most &&
			opened - most >= f.half &&
			f.paidBy(2),
	],
	endsSmaller: [
		'It ends the game with #. # at @ would end it too.',
		(f, took, number, square) =>
			took === f.number(f.played[0]) && number > took && f.ends([f.played[0]]) && f.ends([square]),
	],
	passesOver: [
		'It passes over a safe number. # at @ leaves at most #.',
		(f, number, square, most) =>
			number - f.number(f.played[0]) >= f.half && largest(f.at(square)) === most && most <= number,
	],
	badTrade: [
		'It takes # and gives # at @. @ would take # and give #.',
		(f, took, gave, _, better, takes, gives) =>
			[took, gave, takes, gives].join() ===
				[...f.played.slice(0, 2), better, f.best[1]].map(f.number).join() && f.paidBy(2),
	],
	losesLine: [
		'It hands over (?:row|column) (\\w+): the other side wins the run there, # to #.',
		(f, label, others, own) => {
			const isOn = move => move.includes(label);
			const run = f.played.slice(
				0,
				[...f.played, ''].findIndex((move, index) => index > 0 && !isOn(move)),
			);
			const sum = (side, line) =>
				takenBy(side, line)
					.filter(isOn)
					.reduce((total, move) => total + f.number(move), 0);
			return (
				sum(0, run) === own &&
				sum(1, run) === others &&
				others - own >= f.half &&
				sum(1, f.best) - sum(0, f.best) < others - own &&
				f.paidBy(run.length)
			);
		},
	],
	noSafeMove: [
		'After the reply # at @ no move is safe: each opens a larger number.',
		(f, _, square) => {
			const hasSafe = state => legalMoves(state).some(move => isSafe(state, move));
			return (
				square === f.played[1] &&
				!hasSafe(f.at(f.played[0], square)) &&
				hasSafe(f.at(...f.best.slice(0, 2))) &&
				f.paidBy(4)
			);
		},
	],
	missesSqueeze: [
		'It misses a squeeze. After @, every reply opens # or more.',
		(f, better, least) =>
			legalMoves(f.at(better)).every(reply => largest(f.at(better, reply)) >= least) &&
			least - largest(f.at(...f.played.slice(0, 2))) >= f.half,
	],
	lastMove: [
		'It gives up the last move. @ would keep it, and end on # at @.',
		(f, _, number, square) =>
			f.ends(f.played) &&
			f.ends(f.best) &&
			f.played.length % 2 === 0 &&
			f.best.length % 2 === 1 &&
			f.best.at(-1) === square &&
			number >= f.half,
	],
	endsSooner: [
		'It lets the game end # moves? later, ~. @ keeps it going.',
		(f, moves, margin) =>
			f.ends(f.played) &&
			f.played.length === moves + 1 &&
			f.leadAfter(f.played) === margin &&
			f.best.length > moves + 1,
	],
	runsOn: [
		'It lets the game run on. @ would end it # moves? later, ~.',
		(f, _, moves, margin) =>
			f.ends(f.best) &&
			f.best.length === moves + 1 &&
			f.leadAfter(f.best) === margin &&
			f.played.length > moves + 1,
	],
	bait: [
		'The # is bait: the other side reaches # at @, # moves later.',
		(f, took, ...prize) =>
			took === f.number(f.played[0]) &&
			took > f.number(f.best[0]) &&
			prize[0] > took &&
			changesHands(f, 1, ...prize),
	],
	concedes: [
		'It lets the other side reach # at @, # moves later. That is not so after @.',
		(f, ...prize) => changesHands(f, 1, ...prize),
	],
	missesSacrifice: [
		'It misses a sacrifice. Settling for # at @ would win # at @, # moves later.',
		(f, less, better, ...prize) =>
			better === f.best[0] && less < f.number(f.played[0]) && changesHands(f, 0, ...prize),
	],
	missesPrize: [
		'It misses a sequence. @ would win # at @, # moves later.',
		(f, _, ...prize) => changesHands(f, 0, ...prize),
	],
	worseTrades: [
		'Over # moves? of trades it nets #. @ would net #.',
		(f, moves, did, _, could) =>
			f.net(f.played, moves) === did &&
			f.net(f.best, moves) === could &&
			could - did >= f.half &&
			could - did <= 4 * f.half,
	],
	deep: [
		'No one trade is to blame. Compare its line with that of @.',
		(f, square) => square === f.best[0] && !(f.paidBy(2) && f.paidBy(4) && f.played.length > 4),
	],
	unseen: [
		'Little shows within # moves?. @ seems to leave the better board.',
		(f, moves) => !f.paidBy(moves) && !(f.ends(f.best) && f.ends(f.played)),
	],
};

/** Whether a side gets a square at some move of one line, to the mover's cost, and never in the other line. */
function changesHands(f, side, number, square, moves) {
	const [has, lacks] = side === 0 ? [f.best, f.played] : [f.played, f.best];
	return (
		moves % 2 === side &&
		has[moves] === square &&
		!takenBy(side, lacks).map(f.number).includes(number) &&
		number >= f.half &&
		range(moves + 1, 10).some(f.paidBy)
	);
}

const slots = {'#': '([-+]?\\d+)', '@': '([a-j]\\d+)', '~': '(even|\\d+ ahead|\\d+ behind)'};
const given = [...mistakes()]
	.map(mistake => ({
		...mistake,
		...reasonFor(mistake.state, mistake.best, mistake.played),
	}))
	.map(mistake => ({...mistake, text: written(reasonInWords(mistake))}));

test('every mistake gets a known kind of reason', () => {
	expect(new Set(given.map(({kind}) => kind))).toEqual(new Set(Object.keys(claims)));
});

test.each(Object.entries(claims))('%s is short, and true whenever it is given', (kind, [sentence, claim]) => {
	const pattern = new RegExp(`^${sentence.replaceAll(/[#@~]/g, slot => slots[slot])}$`);
	const valueOf = word =>
		/even|ahead|behind/.test(word) ? marginOf(word) : /^[a-j]/.test(word) ? word : Number(word);
	const isTrue = mistake => {
		const {text, best} = mistake;
		const facts = factsOf(mistake);
		const named = pattern.exec(text)?.slice(1).map(valueOf);
		return (
			named &&
			text.length <= 90 &&
			[...text.matchAll(/(-?\d+) at (\w+)/g)].every(
				([, number, square]) => facts.number(square) === Number(number),
			) &&
			[...text.matchAll(/(?:\.|[aA]fter) ([a-j]\d)/g)].every(([, square]) => square === best.move) &&
			claim(facts, ...named)
		);
	};

	expect(given.find(mistake => mistake.kind === kind && !isTrue(mistake))).toBeUndefined();
});
