// The host's game as the guest is sent it, and the guest's checks on it.
import {attempt, Refusal} from '../../common/refusal.js';
import {findGame} from '../../games/registry.js';
import {other, type Seat} from '../../games/seats.js';
import {twinId} from '../../match/identity.js';
import {replay, type DealtMatch} from '../../match/match.js';
import {ownSeat} from '../../match/players.js';
import {resultIn} from '../../match/result.js';
import {checkedMatch, goesOnFrom, haveOneSetup, sharedChoices} from '../received.js';
import {Breach, type GameMessage} from './messages.js';

/** A match less whatever the guest in a seat may not know before its end. */
function concealedFrom(guest: Seat, match: DealtMatch): DealtMatch {
	const {game, deal} = match;
	if (!game.apart) return match;
	const {setup, moves} = game.apart.conceal(deal.setup, replay(match).steps, guest);
	return {...match, deal: {...deal, setup}, moves};
}

/** What the host tells the guest of a match. The seed is never sent, since it would give away this code and the next. */
export function gameMessage(match: DealtMatch, name: string, again: boolean): GameMessage {
	const {seat} = match.friend!;
	const {id, game, deal, moves, resigned} = resultIn(match) ? match : concealedFrom(seat, match);
	const wins = match.series?.wins?.toReversed() as GameMessage['wins'];
	const choices = sharedChoices(deal.choices) as Record<string, string>;
	const about = {id, game: game.id, choices, setup: deal.setup, seat};
	return {type: 'game', name, ...about, moves: [...moves], resigned, wins, again};
}

/** Whether a guest's match has a secret exactly if it is over. */
function isRightlyConcealed(match: DealtMatch): boolean {
	const {game, deal} = match;
	if (!game.apart) return true;
	const {apart} = game;
	const due = resultIn(match) ? apart.setup(deal.setup) : apart.conceal(deal.setup, [], ownSeat(match)).setup;
	// The schema has put the fields in the order that these keep.
	return JSON.stringify(due) === JSON.stringify(deal.setup);
}

/** The guest's match, from the host's message. Throws a `Breach` if it breaks the rules. */
export function guestMatch(message: GameMessage): DealtMatch {
	const {name, choices, setup, seat, moves, resigned, wins} = message;
	const game = findGame(message.game);
	if (!game) throw new Breach('version');
	const id = twinId(message.id);
	const match = attempt(() =>
		checkedMatch({
			kind: 'dealt',
			id,
			game,
			seed: id,
			deal: {choices, setup},
			moves,
			resigned,
			assisted: false,
			practice: false,
			friend: {name, seat: other(seat), live: true},
			series: wins && {reversed: false, wins},
		}),
	);
	if (match instanceof Refusal || match.deal.choices.opponent !== 'human' || !isRightlyConcealed(match))
		throw new Breach('rules');
	return match;
}

/** Whether a state of a game goes on from the guest's copy, with the same deal, moves and answers. */
function carriesOn(later: DealtMatch, copy: DealtMatch): boolean {
	const seat = ownSeat(later);
	if (copy.game !== later.game || !copy.friend?.live || ownSeat(copy) !== seat) return false;
	const wasOver = resultIn(copy) !== undefined;
	if (wasOver && (later.moves.length > copy.moves.length || later.resigned !== copy.resigned)) return false;
	const comparable = !wasOver && resultIn(later) ? concealedFrom(seat, later) : later;
	return haveOneSetup(copy, comparable) && goesOnFrom(comparable.moves, copy.moves);
}

/** The guest's own moves that a game has gained since their copy, as they chose them. Throws a `Breach`. */
export function ownMovesSince(copy: DealtMatch | undefined, later: DealtMatch): string[] {
	if (copy && !carriesOn(later, copy)) throw new Breach('rules');
	const added = replay(later).steps.slice(copy?.moves.length);
	const own = added.filter(({seat}) => seat === ownSeat(later));
	return own.map(({move}) => later.game.apart?.chosenIn(move) ?? move);
}
