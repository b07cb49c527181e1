import {useMemo, useState, useSyncExternalStore, type ReactNode} from 'react';
import {does} from '../../games/seats.js';
import type {Match} from '../../match/match.js';
import {playersOf} from '../../match/players.js';
import {verdictOf} from '../../match/result.js';
import {
	costliest,
	gradeInWords,
	gradesOf,
	outlookInWords,
	Review,
	type ReviewSnapshot,
} from '../../match/review.js';
import {retry} from '../../match/sequel.js';
import type {Size} from '../../terminal/surface.js';
import {uiOf} from '../boards/registry.js';
import {Chart, chartRows} from '../components/chart.js';
import {Frame} from '../components/frame.js';
import {MoveList} from '../components/move-list.js';
import {Stage} from '../components/stage.js';
import {useAnalysing} from '../hooks/use-analysing.js';
import {useServices} from '../services.js';
import {muted, strong, toneOf, tones} from '../theme.js';

type Exits = {readonly onRetry: (match: Match) => void; readonly onBack: () => void};

function progressOf({stage, left}: ReviewSnapshot, moves: number): string {
	if (stage === 'done') return '';
	return muted(stage === 'grading' ? `Analysing ${moves - left}/${moves}` : `Refining, ${left} left`);
}

/** Steps through a finished match, with the grades that have arrived so far. */
export function ReviewScreen({review, onRetry, onBack}: Exits & {readonly review: Review}): ReactNode {
	const {match, steps} = review;
	const {game} = match;
	const snapshot = useSyncExternalStore(review.subscribe, review.snapshot);
	const {root} = snapshot;
	useAnalysing(review);
	const grades = useMemo(() => gradesOf(match, root), [match, root]);
	const ui = uiOf(game);
	const players = playersOf(match, 'You');
	const at = snapshot.node.steps.length;
	const setAt = (index: number): void => review.show(index);
	const go = (index: number) => (): void => setAt(index);

	const step = steps[at]!;
	const grade = grades[at];
	const worst = costliest(match, steps, grades);
	const smallest = ui.smallest(step.after);
	const played = strong(
		`${does(players[step.seat], 'play')} ${game.wording.move(step.move)}`,
		toneOf(players, step.seat),
	);
	const result = at === steps.length - 1 ? verdictOf(match, step.after, players).slice(0, 1) : [];
	const panel = ({columns, rows}: Size): ReactNode => {
		const reach = rows >= 24 ? 4 : 2;
		const heights = grades.map(
			(one, index) => (one === null ? grades.slice(0, index).findLast(Boolean) : one)?.height,
		);
		return (
			<>
				<Chart
					chart={game.chart}
					heights={heights}
					players={players}
					at={at}
					columns={columns}
					reach={reach}
					onPick={setAt}
				/>
				<MoveList
					game={game}
					steps={steps}
					players={players}
					size={{columns, rows: rows - chartRows(reach)}}
					at={at}
					review={{grades, onPick: setAt}}
				/>
			</>
		);
	};

	return (
		<Frame
			title="Review"
			caption={outlookInWords(match, root, players)}
			status={progressOf(snapshot, steps.length)}
			prompt={[muted(`Move ${at + 1} of ${steps.length}`), played, ...result]}
			message={
				grade === undefined
					? {text: 'Analysing…', ink: tones.muted}
					: {text: grade ? gradeInWords(grade) : ''}
			}
			need={smallest}
			actions={[
				{keys: ['home'], run: go(0)},
				{keys: ['end'], run: go(steps.length)},
				...(worst === undefined ? [] : [{keys: ['w'], label: ['w', 'worst'], run: go(worst)} as const]),
				{keys: ['left', 'up', 'h', 'k'], label: ['←', 'back'], run: go(at - 1)},
				{keys: ['right', 'down', 'l', 'j', ' '], label: ['→', 'next'], run: go(at + 1)},
				{
					keys: ['enter'],
					label: ['Enter', 'retry from here'],
					vital: true,
					run: () => onRetry(retry(match, match.moves.slice(0, at))),
				},
				{keys: ['escape'], label: ['Esc', 'close'], vital: true, run: onBack},
			]}
		>
			<Stage
				smallest={smallest}
				panel={panel}
				board={room => (
					<ui.Board
						view={step.after}
						players={players}
						room={room}
						suggestion={grade?.best === step.move ? undefined : grade?.best}
					/>
				)}
			/>
		</Frame>
	);
}

/** The review of a match that was played earlier. */
export function SavedReview({match, ...exits}: Exits & {readonly match: Match}): ReactNode {
	const {engine} = useServices();
	const [review] = useState(() => new Review(match, engine));
	return <ReviewScreen review={review} {...exits} />;
}
