import {joined, message, type Message} from '../../../common/message.js';
import {range} from '../../../common/words.js';
import type {GuessEvaluation} from '../engine/index.js';
import {codesThatFit} from '../engine/listing.js';
import {codePart} from '../notation.js';
import type {MastermindState} from '../rules.js';
import {costOf} from './cost.js';
import {remaining} from './hints.js';

/** The codes that fit, in at most some rows. A list that is far too long is left out, since its start would mislead. */
function codeLines(view: MastermindState, count: number, columns: number, rows: number): Message[] {
	const across = Math.floor((columns + 1) / (view.shape.pegs + 1));
	const room = across * rows;
	if (count > 2 * room) return [];
	const codes: Message[] = codesThatFit(view.shape, view.clues, room).map(codePart);
	if (count > room) codes[room - 1] = '…';
	return range(0, Math.ceil(codes.length / across) - 1).map(row =>
		joined(codes.slice(row * across, (row + 1) * across)),
	);
}

/** The codes that remain, and the best guess unless the one played was as good. */
export function insight(
	view: MastermindState,
	best: GuessEvaluation,
	played: GuessEvaluation | undefined,
	{columns, rows}: {readonly columns: number; readonly rows: number},
): Message[] {
	const lines = [remaining(best.remaining), ...codeLines(view, best.remaining, columns, rows - 2)];
	if (played && costOf(best, played) === 0) return lines;
	return [...lines, message`${played ? 'Better' : 'Best'} guess: ${codePart(best.move)}`];
}
