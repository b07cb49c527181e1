import {useEffect, useState, type ReactNode} from 'react';
import {does, namesOf} from '../../games/seats.js';
import {replay, retry, seatsOf, type Match} from '../../match/match.js';
import {costliest, gradeInWords, outlookInWords, type Findings, type Review} from '../../match/review.js';
import type {Size} from '../../terminal/surface.js';
import {kitOf} from '../boards/registry.js';
import {Chart, chartRows} from '../components/chart.js';
import {Frame} from '../components/frame.js';
import {MoveList} from '../components/move-list.js';
import {Stage} from '../components/stage.js';
import {useReview} from '../hooks/use-review.js';
import {muted, strong, toneOf, tones} from '../theme.js';

type Exits = {readonly onRetry: (match: Match) => void; readonly onBack: () => void};

function progressOf({stage, left, grades}: Findings): string {
	if (stage === 'done') return '';
	return muted(
		stage === 'grading' ? `Analysing ${grades.length - left}/${grades.length}` : `Refining, ${left} left`,
	);
}

/** Steps through a finished match, with the grades that have arrived so far. */
export function ReviewScreen({
	review,
	findings,
	onRetry,
	onBack,
}: Exits & {review: Review; findings: Findings}): ReactNode {
	const {match, steps} = review;
	const {game} = match;
	const {grades} = findings;
	const kit = kitOf(game);
	const names = namesOf(seatsOf(match), 'You');
	const [at, setAt] = useState(0);
	useEffect(() => void (review.focus = at), [review, at]);
	const go = (index: number) => (): void => setAt(Math.max(0, Math.min(steps.length - 1, index)));

	const step = steps[at]!;
	const grade = grades[at];
	const worst = costliest(match, steps, grades);
	const smallest = kit.smallest(step.after);
	const played = strong(`${does(names[step.seat], 'play')} ${step.move}`, toneOf(names, step.seat));
	const result = at === steps.length - 1 ? game.wording.verdict(step.after, names).slice(0, 1) : [];
	const panel = ({columns, rows}: Size): ReactNode => {
		const reach = rows >= 24 ? 4 : 2;
		const heights = grades.map(
			(one, index) => (one === null ? grades.slice(0, index).findLast(Boolean) : one)?.after,
		);
		return (
			<>
				<Chart
					chart={game.chart}
					heights={heights}
					names={names}
					at={at}
					columns={columns}
					reach={reach}
					onPick={setAt}
				/>
				<MoveList
					game={game}
					steps={steps}
					names={names}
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
			caption={grades[0] ? outlookInWords(match, grades[0], names) : ''}
			status={progressOf(findings)}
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
					run: () => onRetry(retry(match, at)),
				},
				{keys: ['escape'], label: ['Esc', 'close'], vital: true, run: onBack},
			]}
		>
			<Stage
				smallest={smallest}
				panel={panel}
				board={room => (
					<kit.Board
						view={step.after}
						names={names}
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
	const [steps] = useState(() => replay(match).steps);
	const [findings, review] = useReview(match, steps, true);
	return <ReviewScreen review={review} findings={findings} {...exits} />;
}
