// The second lane of a race, beside the board.
import {range} from '../../common/words.js';
import {countsOf, type Clue, type Code} from '../../games/mastermind/code.js';
import {hiddenGuess, isClosingIn, type Lane} from '../../games/mastermind/race.js';
import type {MastermindState} from '../../games/mastermind/rules.js';
import type {Player} from '../../games/seats.js';
import {centred, fittedTo} from '../text.js';
import {felt, styled} from '../theme.js';
import {colourLook, marksText, sortedMarks, textPart, type BandLayout} from './mastermind-bands.js';
import {onTable} from './tile.js';

// With a blank after it, the review's panel would not fit beside the usual race in 80 columns.
const divider = '│';
/** The room for the mark of a guess that came close. */
const alarmWidth = 3;

/** The longest code has narrower pegs, so that both lanes fit 80 columns. */
const pegWidth = ({shape}: MastermindState): number => (shape.pegs < 6 ? 3 : 2);

/** The columns that a view's second lane takes. */
export function laneWidth(view: MastermindState): number {
	return view.race ? divider.length + view.shape.pegs * (pegWidth(view) + 2) + alarmWidth : 0;
}

/** A line of the second lane with nothing in it. */
export function emptyLane(view: MastermindState): string {
	return onTable(divider.padEnd(laneWidth(view)), felt.faint);
}

function pegsText(view: MastermindState, code: Code): string {
	const width = pegWidth(view);
	if (code === hiddenGuess) return onTable(centred('?', width).repeat(view.shape.pegs), felt.label);
	const pegs = [...code].map(label => {
		const {ink, fill} = colourLook(label);
		return styled(centred(label, width), {ink, fill: fill![0], bold: true});
	});
	return pegs.join('');
}

function clueText(view: MastermindState, lane: Lane, row: number): string {
	const {shape} = view;
	const {guess, answer} = lane.clues[row]!;
	const [exact] = countsOf(answer);
	let alarm = '';
	if (exact === shape.pegs) alarm = ' ★';
	else if (row === lane.clues.length - 1 && isClosingIn(lane, shape)) alarm = ' !';
	return (
		pegsText(view, guess) +
		marksText(sortedMarks(answer, shape.pegs)) +
		onTable(alarm.padEnd(alarmWidth), felt.accent, true)
	);
}

/** A level's guesses so far, as the end of the game shows them. */
function inHindsight({race}: MastermindState, last: MastermindState | undefined): readonly Clue[] {
	const {other, run} = race!;
	return run && last ? last.race!.other.clues.slice(0, other.clues.length) : other.clues;
}

/** The lines of the second lane for each band of the board: its player's name, its guesses, and its code. */
export function laneBands(
	view: MastermindState,
	layout: BandLayout,
	{name, side}: Player,
	last: MastermindState | undefined,
): string[][] {
	const lane = {...view.race!.other, clues: inHindsight(view, last)};
	const width = laneWidth(view) - divider.length;
	const blank = onTable(' '.repeat(width));
	// A person who never broke their code gets to see it.
	const missed = lane.phase === 'unsolved' && !view.race!.run && !view.race!.apart;
	const code = missed
		? pegsText(view, lane.secret!) + onTable(' '.repeat(width - view.shape.pegs * pegWidth(view)))
		: blank;
	const texts = [
		onTable(fittedTo(` ${name}`, width), felt.players[side], true),
		...range(0, layout.guesses - 1).map(row => (row < lane.clues.length ? clueText(view, lane, row) : blank)),
		code,
	];
	return texts.map(text =>
		textPart(layout, text, width).lines.map(line => onTable(divider, felt.faint) + line),
	);
}
