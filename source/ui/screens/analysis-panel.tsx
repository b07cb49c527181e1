import type {ReactNode} from 'react';
import {playedEvaluation, worthsOf} from '../../analysis/commentary.js';
import type {Review} from '../../analysis/review.js';
import {summaryOf} from '../../analysis/summary.js';
import {written} from '../../common/message.js';
import type {Game} from '../../games/game.js';
import type {Players} from '../../games/seats.js';
import {advance} from '../../match/match.js';
import type {Size} from '../../terminal/surface.js';
import {uiOf} from '../boards/registry.js';
import {Chart, chartRows} from '../components/chart.js';
import {entryText, MoveList} from '../components/move-list.js';
import {Picture} from '../components/picture.js';
import {muted, strong, tones} from '../theme.js';

type PanelProps = {
	readonly review: Review;
	readonly players: Players;
	readonly size: Size;
	/** The move that the cursor is on, once it has been moved. */
	readonly chosen: string | undefined;
	/** Goes to the game's move with this index. */
	readonly onPick: (index: number) => void;
};

/** The rows that each part of the panel has. One with none is left out. */
type Layout = {readonly reach: number; readonly moves: number; readonly position: number};

/** From this height on, the panel has room for the game and the position together. */
const roomyFrom = 26;
const tallFrom = 36;
const leastInsightRows = 7;
/** The summary, and the blank line under it. */
const summaryRows = 2;

/** Some lines, with blank ones to make up their rows. */
function padded(lines: readonly string[], rows: number): string[] {
	return Array.from({length: rows}, (_, row) => lines[row] || ' ');
}

/** The first fact of the game's summary, once there is one. */
function summaryLines(review: Review): string[] {
	const facts = summaryOf(review.match, review.steps, review.grades());
	const lines = facts.slice(0, 1).map(fact => strong(fact));
	return padded(lines, summaryRows);
}

/** As many moves of a line as fit a width. */
function lineText(game: Game, moves: readonly string[], width: number): string {
	const names = moves.map(move => written(game.wording.move(move)));
	// A move that has a blank in it needs more than a blank after it.
	const between = names.some(name => name.includes(' ')) ? ', ' : ' ';
	let text = '';
	for (const name of names) {
		const longer = text === '' ? name : text + between + name;
		if (longer.length > width) break;
		text = longer;
	}

	return text;
}

/** The moves of the position on show, best first, each with what it comes to and the start of its line. */
function candidateLines({review, size, chosen}: PanelProps, rows: number): string[] {
	const {game} = review.match;
	const {node} = review.snapshot();
	const worths = worthsOf(game, node);
	const first = Math.max(0, node.evaluations.findIndex(({move}) => move === chosen) - rows + 2);
	const lines = node.evaluations.slice(first, first + rows - 1).map(({move, line}) => {
		const step = advance(game, node, move).steps.at(-1)!;
		const head = `${entryText(game, step)} ${worths.get(move)!.text.padStart(5)}`;
		const pointer = move === chosen ? strong('▶', tones.accent) : ' ';
		return `${pointer} ${strong(head)} ${muted(lineText(game, line.slice(1), size.columns - head.length - 3))}`;
	});
	return [muted('  Move, result, line'), ...lines];
}

function insightLines({review, size}: PanelProps, rows: number): string[] {
	const {view, evaluations} = review.snapshot().node;
	const [best] = evaluations;
	if (!best) return [];
	const room = {...size, rows};
	const [heading, ...lines] = review.match.game.insight!(view, best, playedEvaluation(review), room).map(
		words => written(words),
	);
	return [strong(heading!), ...lines];
}

/** A small panel shows the game or the position, whichever the player is looking at. A roomy one shows both. */
function layoutOf({review, size, chosen}: PanelProps, rows: number): Layout {
	const {match, steps} = review;
	const hasInsight = match.game.insight !== undefined;
	const roomy = size.rows >= roomyFrom;
	const isExploring = review.snapshot().detour !== undefined || (chosen !== undefined && !hasInsight);
	if (steps.length === 0 || (isExploring && !roomy)) return {reach: 0, moves: 0, position: rows};

	let reach = hasInsight ? 0 : 2;
	if (roomy) reach = size.rows >= tallFrom ? 4 : 3;
	const spare = rows - summaryRows - (reach > 0 ? chartRows(reach) : 0);
	let position = roomy ? Math.floor(spare / 2) : 0;
	if (hasInsight)
		position = Math.min(spare - 1, Math.max(position, spare - steps.length - 1, leastInsightRows));
	return {reach, moves: spare - position, position};
}

/** What stands beside the analysis board: the game as a whole, and the choices in the position on show. */
export function AnalysisPanel(props: PanelProps): ReactNode {
	const {review, players, size, onPick} = props;
	const {match, steps, at} = review;
	const {game} = match;
	const {columns} = size;
	const grades = review.grades();
	const {legend} = uiOf(game);
	const marks = `${strong('>best<', tones.good)}  ${steps.length > 0 ? strong('▸played◂', tones.accent) : ''}`;
	const legendLines = legend === undefined ? [] : [marks, muted(legend)];
	const layout = layoutOf(props, size.rows - legendLines.length);
	const positionLines = game.insight ? insightLines : candidateLines;
	// An answer has no grade, and keeps the height of its guess.
	const heights = grades.map((grade, index) => {
		const charted = grade === null ? grades.slice(0, index).findLast(Boolean) : grade;
		return charted?.height;
	});

	return (
		<>
			{layout.moves > 0 && <Picture lines={summaryLines(review)} />}
			{layout.reach > 0 && (
				<Chart
					game={game}
					heights={heights}
					players={players}
					at={Math.min(at, steps.length - 1)}
					columns={columns}
					reach={layout.reach}
					onPick={onPick}
				/>
			)}
			{layout.moves > 0 && (
				<MoveList
					game={game}
					steps={steps}
					players={players}
					size={{columns, rows: layout.moves}}
					at={at}
					review={{grades, onPick}}
				/>
			)}
			{layout.position > 0 && (
				<Picture lines={padded(positionLines(props, layout.position), layout.position)} />
			)}
			{legendLines.length > 0 && <Picture lines={legendLines} />}
		</>
	);
}
