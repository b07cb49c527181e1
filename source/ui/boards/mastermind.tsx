import type {ReactNode} from 'react';
import {range} from '../../common/words.js';
import {mastermind} from '../../games/mastermind/index.js';
import {paletteInWords} from '../../games/mastermind/notation.js';
import {rivalNews, rivalOf} from '../../games/mastermind/race-wording.js';
import {turn, type MastermindState} from '../../games/mastermind/rules.js';
import {wording} from '../../games/mastermind/wording.js';
import type {Players} from '../../games/seats.js';
import type {Size} from '../../terminal/surface.js';
import {Picture} from '../components/picture.js';
import {usePegControls, type Form, type PegTarget} from '../hooks/use-peg-controls.js';
import type {BoardProps, GameUi} from './game-ui.js';
import {
	codeBand,
	guessBand,
	layoutSize,
	paletteBand,
	words,
	type Band,
	type BandLayout,
} from './mastermind-bands.js';
import {emptyLane, laneBands, laneWidth} from './mastermind-lane.js';
import {fits, inRow, onTable, withRim} from './tile.js';

// With fewer rows than this on show, taller pegs are not worth the board changing size in mid-game.
const fewestShown = 7;

function boardSize(view: MastermindState, layout: BandLayout): Size {
	const {columns, rows} = layoutSize(view, layout);
	return {columns: columns + laneWidth(view), rows};
}

/** The roomiest layout that fits. Pegs two rows tall are worth leaving out rows that are still to come. */
function layoutFor(view: MastermindState, room: Size): BandLayout {
	const own = turn(view) === undefined ? view.clues.length : view.clues.length + 1;
	const needed = Math.max(fewestShown, own, view.race?.other.clues.length ?? 0);
	const layouts = range(1, 4).flatMap(height => {
		const guesses =
			height === 2 ? Math.min(view.guesses, Math.max(needed, Math.floor(room.rows / 2) - 2)) : view.guesses;
		return [false, true].map(spelled => ({height, words: spelled, guesses}));
	});
	return layouts.findLast(layout => fits(boardSize(view, layout), room)) ?? layouts[0]!;
}

/** What a click so far along a band means. */
function targetAt({parts, target}: Band, x: number): PegTarget | undefined {
	let right = 0;
	for (const part of parts) {
		right += part.width;
		if (x < right) return part.target ?? target;
	}

	return target;
}

function Board({
	view,
	players,
	room,
	controls,
	waiting,
	last,
	flourish,
}: BoardProps<MastermindState, Form, PegTarget>): ReactNode {
	const layout = layoutFor(view, room);
	const size = boardSize(view, layout);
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
	const lane = view.race && laneBands(view, layout, rivalOf(view, players), last);
	const drawn = bands.map(({parts}, index) => {
		const used = parts.reduce((width, part) => width + part.width, 0);
		const gap = words(layout, ' '.repeat(size.columns - laneWidth(view) - used));
		const pieces = [...parts, gap].map(part => part.lines);
		return inRow(lane ? [...pieces, lane[index]!] : pieces, 0);
	});
	// With a row to spare on each side, the code and the palette stand apart from the guesses.
	const blank = onTable(' '.repeat(size.columns - laneWidth(view))) + (lane ? emptyLane(view) : '');
	const isSpaced = layout.height === 1 && size.rows + 2 <= room.rows;
	const rows = drawn.flatMap((lines, index) => {
		const own = lines.map(line => ({line, band: bands[index]}));
		const startsGroup = index === 1 || index === bands.length - 1;
		return isSpaced && startsGroup ? [{line: blank, band: undefined}, ...own] : own;
	});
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
				const target = band && targetAt(band, x);
				if (target !== undefined) controls?.pick(target);
			}}
		/>
	);
}

/** The colours, and how a race stands. */
function breakerNote(view: MastermindState, players: Players): string {
	const isFirst = view.clues.length === 0;
	const colours = isFirst ? wording.instruction(view) : paletteInWords(view.shape);
	if (!view.race) return colours;
	const news = rivalNews(view, players) ?? (isFirst ? 'Fewer guesses wins.' : '');
	return `${news}\n${colours}`;
}

function note(view: MastermindState, {row}: Form, players: Players): string {
	if (view.phase === 'guess') return breakerNote(view, players);
	if (view.phase === 'answer') {
		return view.shape.feedback === 'counts'
			? 'Think of a code. How many of these pegs are exact, and how many misplaced?'
			: 'Think of a code. Mark each peg: x exact, o misplaced, - absent.';
	}

	const fault = 'Your answers contradict each other: no code fits them all.';
	if (row < 0) return `${fault} Type your code to see which is wrong, or press Tab for another row.`;
	return `${fault} Change answer ${row + 1}, or press Tab for another row; the top row takes your code.`;
}

/** Mastermind on the screen. */
export const mastermindUi: GameUi<MastermindState, Form, PegTarget> = {
	game: mastermind,
	Board,
	useControls: usePegControls,
	smallest: view => boardSize(view, {height: 1, words: false, guesses: view.guesses}),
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
