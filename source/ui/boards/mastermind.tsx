import type {ReactNode} from 'react';
import {range} from '../../common/words.js';
import {mastermind} from '../../games/mastermind/index.js';
import {paletteInWords} from '../../games/mastermind/notation.js';
import {turn, type MastermindState} from '../../games/mastermind/rules.js';
import {wording} from '../../games/mastermind/wording.js';
import type {Size} from '../../terminal/surface.js';
import {Picture} from '../components/picture.js';
import {usePegControls, type Form, type PegTarget} from '../hooks/use-peg-controls.js';
import type {BoardProps, GameUi} from './game-ui.js';
import {codeBand, guessBand, layoutSize, paletteBand, type Band, type Layout} from './mastermind-bands.js';
import {fits, inRow, onTable, withRim} from './tile.js';

// With fewer rows than this on show, taller pegs are not worth the board changing size in mid-game.
const fewestShown = 7;

/** The roomiest layout that fits. Pegs two rows tall are worth leaving out rows that are still to come. */
function layoutFor(view: MastermindState, room: Size): Layout {
	const layouts = range(1, 4).flatMap(height => {
		const needed = Math.max(fewestShown, view.clues.length + Number(turn(view) !== undefined));
		const guesses =
			height === 2 ? Math.min(view.guesses, Math.max(needed, (room.rows >> 1) - 2)) : view.guesses;
		return [false, true].map(words => ({height, words, guesses}));
	});
	return layouts.findLast(layout => fits(layoutSize(view, layout), room)) ?? layouts[0]!;
}

function Board({
	view,
	room,
	controls,
	waiting,
	flourish,
}: BoardProps<MastermindState, Form, PegTarget>): ReactNode {
	const layout = layoutFor(view, room);
	const size = layoutSize(view, layout);
	const scene = {
		view,
		layout,
		form: waiting ? undefined : controls?.cursor,
		flourish,
	};
	const bands: Band[] = [
		codeBand(scene),
		...range(0, layout.guesses - 1).map(row => guessBand(scene, row)),
		paletteBand(scene),
	];
	const drawn = bands.map(({parts}) => {
		const used = parts.reduce((width, part) => width + part.width, 0);
		return inRow(
			parts.map(part => part.lines),
			0,
		).map(line => line + onTable(' '.repeat(size.columns - used)));
	});
	// With a row to spare on each side, the code and the palette stand apart from the guesses.
	const spacer = layout.height === 1 && size.rows + 2 <= room.rows ? [onTable(' '.repeat(size.columns))] : [];
	const rows = drawn.flatMap((lines, index) => [
		...(index === 1 || index === bands.length - 1 ? spacer.map(line => ({line, band: undefined})) : []),
		...lines.map(line => ({line, band: bands[index]})),
	]);
	const {lines, top} = withRim(
		rows.map(({line}) => line),
		size.columns,
		room,
	);

	return (
		<Picture
			lines={lines}
			onClick={({x, y}) => {
				const band = rows[y - top]?.band;
				let right = 0;
				const target = band?.parts.find(({width}) => x < (right += width))?.target ?? band?.target;
				if (target !== undefined) controls?.pick(target);
			}}
		/>
	);
}

function note(view: MastermindState, {row}: Form): string {
	if (view.phase === 'guess')
		return view.clues.length === 0 ? wording.instruction(view) : paletteInWords(view.shape);
	if (view.phase === 'answer') {
		return view.shape.feedback === 'counts'
			? 'Think of a code. How many of these pegs are exact, and how many misplaced?'
			: 'Think of a code. Mark each peg: x exact, o misplaced, - absent.';
	}

	const task = row < 0 ? 'Type your code to see which is wrong' : `Change answer ${row + 1}`;
	return `Your answers contradict each other: no code fits them all. ${task}, or press Tab for another row${row < 0 ? '' : '; the top row takes your code'}.`;
}

/** Mastermind on the screen. */
export const mastermindUi: GameUi<MastermindState, Form, PegTarget> = {
	game: mastermind,
	Board,
	useControls: usePegControls,
	smallest: view => layoutSize(view, {height: 1, words: false, guesses: view.guesses}),
	standing: (view, players) => wording.progress(view, players),
	note,
	verbs: {arrows: 'edit', enter: 'play'},
	keys: ({answeredByHand, shape}) => [
		answeredByHand
			? [shape.feedback === 'pegs' ? 'x o -' : `0 … ${shape.pegs}`, 'fill in your answer']
			: ['1 … 9 0', 'place a colour'],
		['← →', 'choose the place'],
		['↑ ↓', 'change what is there'],
		['Backspace', 'empty it'],
		['Enter', 'play the row'],
	],
};
