import {columnLines} from '../../../common/charts.js';
import {joined, message, type Message} from '../../../common/message.js';
import {counted, grouped, range} from '../../../common/words.js';
import {mostLeft} from './split.js';
import type {GuessEvaluation} from '../engine/index.js';
import {codesThatFit} from '../engine/listing.js';
import {codePart} from '../notation.js';
import type {MastermindState} from '../rules.js';

/** How a guess splits the codes: a bar for each group that its answers make, the largest first, to a common scale. */
function splitLines(
	view: MastermindState,
	guesses: ReadonlyArray<[string, GuessEvaluation]>,
	columns: number,
	charts: boolean,
): Message[] {
	const sizesOf = ({parts}: GuessEvaluation): number[] =>
		Object.values(parts).sort((one, another) => another - one);
	const most = Math.max(...guesses.map(([, guess]) => sizesOf(guess)[0]!));
	return guesses.flatMap(([name, guess]) => {
		const sizes = sizesOf(guess);
		const words = message`${name} ${codePart(guess.move)}: ${counted(sizes.length, 'group')}`;
		const largest = `at most ${grouped(Math.max(1, mostLeft(view.shape, guess)))}`;
		if (!charts) return [message`${words}, of ${largest}.`];
		const bars = columnLines(sizes.slice(0, columns - largest.length - 1), 1, 1, most + most / 7).join('');
		return [words, `${bars} ${largest}`];
	});
}

/** The codes that remain, as many as fit, and how the best guess and the one played split them. */
export function insight(
	view: MastermindState,
	best: GuessEvaluation,
	played: GuessEvaluation | undefined,
	{columns, rows, charts}: {readonly columns: number; readonly rows: number; readonly charts: boolean},
): Message[] {
	const guesses: Array<[string, GuessEvaluation]> = [['Best', best]];
	if (played && played.move !== best.move) guesses.unshift(['Played', played]);
	const splits = best.remaining > 1 ? splitLines(view, guesses, columns, charts) : [];
	const across = Math.floor((columns + 1) / (view.shape.pegs + 1));
	const room = across * (rows - splits.length - 2);
	// A long list's first few would all start alike, and mislead.
	const fitting = best.remaining <= 2 * room ? codesThatFit(view.shape, view.clues, room).codes : [];
	const codes: Message[] = fitting.map(codePart);
	if (codes.length > 0 && codes.length < best.remaining) codes[codes.length - 1] = '…';
	const list = range(0, Math.ceil(codes.length / across) - 1).map(row =>
		joined(codes.slice(row * across, (row + 1) * across)),
	);
	return [
		counted(best.remaining, 'code remains', 'codes remain'),
		...list,
		...(charts ? [''] : []),
		...splits,
	];
}
