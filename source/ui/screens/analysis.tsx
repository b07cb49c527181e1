import {useEffect, useMemo, useState, useSyncExternalStore, type ReactNode} from 'react';
import {capitalised} from '../../common/words.js';
import {commentaryOf, placeInWords, worthsOf} from '../../analysis/commentary.js';
import {gradesOf, mistakesOf, outlookInWords} from '../../analysis/grades.js';
import type {Match} from '../../match/match.js';
import {playersOf} from '../../match/players.js';
import {lastView} from '../../match/result.js';
import {Review, type ReviewSnapshot} from '../../analysis/review.js';
import {retryFrom} from '../../match/sequel.js';
import {uiOf} from '../boards/registry.js';
import {BoardFrame} from '../components/board-frame.js';
import type {Action} from '../components/key-bar.js';
import {useBoard} from '../hooks/use-board.js';
import {useServices} from '../services.js';
import {muted, strong, toneOf, tones} from '../theme.js';
import {AnalysisPanel} from './analysis-panel.js';
import {HelpPage} from './help.js';
import {action, escape, unlisted, vital} from './play-actions.js';

type Exits = {readonly onRetry: (match: Match) => void; readonly onBack: () => void};

/** A longer remark would leave a word or two on a line of their own, so the next one runs on from it. */
const longestLine = 78;

const gradesHelp =
	'Grades: ★ best, ✓ good, ?! inaccuracy, ? mistake, ?? blunder, · only move. Accuracy is the share of your choices that were best.';
const helpKeys = [
	['← →  u r', 'back, forward'],
	['Home End', 'first move, the end'],
	['w', 'your mistakes in turn'],
	['p', 'why: best play after it'],
	['t', 'the best line'],
	['↑ ↓ Tab', 'choose a move'],
	['Enter click', 'what if: play any move'],
	['Esc', 'return to the moves'],
	['y', 'retry from here'],
] as const;

function progressOf({stage, left}: ReviewSnapshot, moves: number): string[] {
	if (stage === 'done' || left === 0) return [];
	return [muted(stage === 'grading' ? `Analysing ${moves - left}/${moves}` : `Refining, ${left} left`)];
}

/** The analysis board: a finished match or any position, with every move's worth, the reasons, and room to try others. */
export function Analysis({review, onRetry, onBack}: Exits & {readonly review: Review}): ReactNode {
	const {store} = useServices();
	const snapshot = useSyncExternalStore(review.subscribe, review.snapshot);
	const {root, node, detour} = snapshot;
	const {match, steps, at} = review;
	const {game} = match;
	const players = playersOf(match, 'You');
	const view = !detour && at === steps.length ? lastView(match, node) : node.view;
	const turn = game.turn(view);
	const grades = useMemo(() => gradesOf(match, root), [match, root]);
	const [helping, setHelping] = useState(false);
	/** That the cursor has been moved in this position, and the move that the arrows last chose. */
	const [touch, setTouch] = useState<{view: unknown; move?: string}>();
	const touched = touch?.view === view;
	useEffect(() => {
		const stop = new AbortController();
		void review
			.study(stop.signal)
			.then(() => match.kind === 'dealt' && store.amend({...match, ...review.findings()}));
		return () => stop.abort();
	}, [review, view, store]);

	const played = detour ? undefined : match.moves[at];
	const deciding = turn !== undefined && game.coach.noDecision?.(view) === undefined;
	// With no game to follow, the best move waits for Enter.
	const advised = steps.length > 0 ? undefined : node.evaluations[0]?.move;
	const suggestion = touched ? touch!.move : deciding ? (played ?? advised) : undefined;
	const input = useBoard(game, {
		view,
		active: turn !== undefined,
		suggestion,
		play: text => review.play(text),
	});
	const {controls} = input;
	const title = steps.length > 0 ? 'Review' : 'Analysis';
	if (helping)
		return (
			<HelpPage
				title={title}
				paragraphs={[`This is the position before a move. ${uiOf(game).analysis.help}`, gradesHelp]}
				keys={helpKeys}
				footnote=""
				onBack={() => setHelping(false)}
			/>
		);

	const moves = node.evaluations.map(({move}) => move);
	const chosen = touched ? moves.find(move => game.wording.move(move) === controls.draft) : undefined;
	const choose = (step: number) => (): void =>
		setTouch({
			view,
			move: moves.at(
				chosen === undefined ? Math.min(0, step) : (moves.indexOf(chosen) + step) % moves.length,
			),
		});
	const offer = (shown: unknown, one: Action): Action[] => (shown ? [one] : []);
	const actions: Action[] = [
		{keys: ['home'], run: () => review.show(0)},
		{keys: ['end'], run: () => review.show(steps.length)},
		{keys: ['up'], run: choose(-1)},
		{keys: ['down'], label: detour || steps.length === 0 ? ['↑↓', 'choose'] : undefined, run: choose(1)},
		{keys: ['left', 'u'], label: ['←', 'back'], run: () => review.back()},
		{
			keys: ['right', 'r', ...(touched || steps.length === 0 ? [] : ['enter'])],
			label: ['→', 'next'],
			run: () => review.forward(),
		},
		...offer(
			steps.length > 0,
			(detour || mistakesOf(match, steps, grades).length === 0 ? unlisted : vital)(
				action('w', 'worst', () => review.showMistake()),
			),
		),
		...offer(
			at < steps.length,
			(detour ? unlisted : vital)(action('p', 'why', () => review.followRefutation())),
		),
		...offer(deciding, vital(action('t', 'best', () => review.followBest()))),
		...offer(
			turn !== undefined && (game.legalMoves !== undefined || match.kind === 'dealt'),
			action('y', 'retry', () => onRetry(retryFrom(match, node))),
		),
		vital(action('?', 'help', () => setHelping(true))),
		detour && steps.length > 0 ? escape('return', () => review.show(at)) : escape('close', onBack),
	];

	const [where, ...rest] = placeInWords(review, players) as [string, ...string[]];
	const entering = turn !== undefined && (touched || steps.length === 0);
	const asked = `${strong(`${capitalised(controls.asks ?? game.wording.prompt(view))}:`)} ${strong(controls.shown)}`;
	const prompt = [
		...(detour ? [strong(where, tones.accent)] : steps.length > 0 ? [muted(where)] : []),
		...(entering ? [asked] : rest.map(part => strong(part, toneOf(players, steps[at]!.seat)))),
		...progressOf(snapshot, steps.length),
	];
	const commentary = commentaryOf(review, players);
	// Where moves are picked on the board, the cursor keeps out of the way until it is wanted.
	const cursor = touched || !game.legalMoves ? controls.cursor : undefined;
	const touching =
		<Input extends unknown[]>(run: (...given: Input) => void) =>
		(...given: Input): void => {
			if (!touched) setTouch({view, move: suggestion});
			run(...given);
		};

	return (
		<BoardFrame
			wordy
			game={game}
			title={title}
			caption={outlookInWords(match, root, players, 'Par')}
			prompt={prompt}
			message={
				input.complaint ??
				(commentary.length > 0
					? {text: commentary.join(commentary[0]!.length > longestLine ? ' ' : '\n')}
					: {text: 'Analysing…', ink: tones.muted})
			}
			actions={input.guarded(actions)}
			onKey={
				turn === undefined
					? undefined
					: touching((key, word) => input.onKey(key, word, key.length === 1 && key !== ' '))
			}
			board={{
				view,
				players,
				controls: turn === undefined ? undefined : {...controls, cursor, pick: touching(controls.pick)},
				suggestion: moves[0],
				marks: {worths: worthsOf(game, node), played},
			}}
			panel={size => (
				<AnalysisPanel review={review} grades={grades} players={players} size={size} chosen={chosen} />
			)}
		/>
	);
}

/** The analysis of a match that was played earlier, or of a position. */
export function NewAnalysis({match, ...exits}: Exits & {readonly match: Match}): ReactNode {
	const {engine} = useServices();
	const [review] = useState(() => new Review(match, engine));
	return <Analysis review={review} {...exits} />;
}
