import type {ReactNode} from 'react';
import type {Players} from '../../games/seats.js';
import {worthsOf} from '../../analysis/commentary.js';
import {factsOf, type Grades} from '../../analysis/grades.js';
import {advance} from '../../match/match.js';
import type {Review} from '../../analysis/review.js';
import type {Size} from '../../terminal/surface.js';
import {uiOf} from '../boards/registry.js';
import {Chart, chartRows} from '../components/chart.js';
import {MoveList} from '../components/move-list.js';
import {Picture} from '../components/picture.js';
import {muted, strong, styled, tones} from '../theme.js';

type PanelProps = {
	readonly review: Review;
	readonly grades: Grades;
	readonly players: Players;
	readonly size: Size;
	/** The move that the cursor is on, once it has been moved. */
	readonly chosen: string | undefined;
};

const roomyFrom = 26;

/** Facts side by side where they fit, and else on lines of their own. */
function packed(facts: readonly string[], columns: number): string[] {
	return facts.reduce<string[]>((lines, fact) => {
		const joined = `${lines.at(-1)} · ${fact}`;
		return lines.length > 0 && joined.length <= columns ? lines.with(-1, joined) : [...lines, fact];
	}, []);
}

/** The moves of the position on show, best first, each with what it comes to and the start of its line. */
function candidateLines({review, size, chosen}: PanelProps, rows: number): string[] {
	const {game} = review.match;
	const {node} = review.snapshot();
	const worths = worthsOf(game, node);
	// A move that has a blank in it needs more than a blank after it.
	const between = node.evaluations.some(({move}) => game.wording.move(move).includes(' ')) ? ', ' : ' ';
	const first = Math.max(0, node.evaluations.findIndex(({move}) => move === chosen) - rows + 2);
	const lines = node.evaluations.slice(first, first + rows - 1).map(({move, line}) => {
		const [step] = advance(game, {state: node.view, view: node.view, steps: []}, move).steps;
		const head = `${game.wording.entry(step!)} ${worths.get(move)!.padStart(5)}`;
		const sequel = line
			.map((_, last) =>
				line
					.slice(1, last + 1)
					.map(next => game.wording.move(next))
					.join(between),
			)
			.findLast(text => head.length + text.length + 3 <= size.columns);
		return `${move === chosen ? strong('▶', tones.accent) : ' '} ${strong(head)} ${muted(sequel!)}`;
	});
	return [muted('  Move, result, line'), ...lines, ...Array<string>(rows - 1 - lines.length).fill(' ')];
}

function insightLines({review, size}: PanelProps, rows: number): string[] {
	const {node, detour} = review.snapshot();
	const [best] = node.evaluations;
	const played = detour
		? undefined
		: node.evaluations.find(({move}) => move === review.match.moves[review.at]);
	const [heading = ' ', ...lines] = best
		? review.match.game.insight!(node.view, best, played, {...size, rows, charts: true})
		: [];
	const coloured = lines.map(
		line => line.replace(/^[▁-█]+/, bars => styled(bars, {ink: tones.players[0]})) || ' ',
	);
	return [strong(heading), ...coloured, ...Array<string>(Math.max(0, rows - 1 - lines.length)).fill(' ')];
}

/** What stands beside the analysis board: the game as a whole, and the choices in the position on show. */
export function AnalysisPanel(props: PanelProps): ReactNode {
	const {review, grades, players, size, chosen} = props;
	const {match, steps, at} = review;
	const {game} = match;
	const {columns, rows} = size;
	const roomy = rows >= roomyFrom;
	const inGame =
		steps.length > 0 && !review.snapshot().detour && (chosen === undefined || game.insight !== undefined);
	const whole = steps.length > 0 && (inGame || roomy);
	const facts = whole ? packed(factsOf(match, steps, grades), columns) : [];
	// The facts have their rows before they arrive, so that nothing jumps.
	const summary = whole
		? [facts[0] ?? ' ', facts[1] ?? ' ', ...facts.slice(2)].map(line => strong(line))
		: [];
	const {key} = uiOf(game).analysis;
	const legend = key
		? [
				`${strong('>best<', tones.good)}  ${steps.length > 0 ? strong('▸played◂', tones.accent) : ''}`,
				muted(key),
			]
		: [];
	const reach = rows >= 36 ? 4 : roomy ? 3 : 2;
	const charted = whole && (roomy || !game.insight);
	const spare = rows - summary.length - legend.length - (charted ? chartRows(reach) : 0);
	const localRows = !whole
		? spare
		: game.insight
			? Math.max(spare >> 1, spare - steps.length - 1, 11)
			: roomy
				? spare >> 1
				: 0;
	const local =
		localRows === 0 ? [] : (game.insight ? insightLines : candidateLines)(props, Math.min(spare, localRows));
	const gap = roomy && local.length > 0 ? [' '] : [];
	const listRows = whole ? spare - local.length - gap.length : 0;
	const heights = grades.map(
		(one, index) => (one === null ? grades.slice(0, index).findLast(Boolean) : one)?.height,
	);
	const show = (index: number): void => review.show(index);

	return (
		<>
			{charted && (
				<Chart
					chart={{title: 'Codes left (log)', signed: !game.hidesSecret}}
					heights={heights}
					players={players}
					at={Math.min(at, steps.length - 1)}
					columns={columns}
					reach={reach}
					onPick={show}
				/>
			)}
			{whole && <Picture lines={summary} />}
			{listRows > 0 && (
				<MoveList
					game={game}
					steps={steps}
					players={players}
					size={{columns, rows: listRows}}
					at={at}
					review={{grades, onPick: show}}
				/>
			)}
			{local.length > 0 && <Picture lines={listRows > 0 ? [...gap, ...local] : local} />}
			{legend.length > 0 && <Picture lines={legend} />}
		</>
	);
}
