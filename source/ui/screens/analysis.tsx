import {useState, type ReactNode} from 'react';
import {commentaryOf, placeInWords, worthsOf} from '../../analysis/commentary.js';
import type {Review} from '../../analysis/review.js';
import {actionWithId} from '../../app/action.js';
import type {AnalysisScreen} from '../../app/screen.js';
import {joined, written} from '../../common/message.js';
import {capitalised} from '../../common/words.js';
import type {Players} from '../../games/seats.js';
import {ratedCaption} from '../../match/match.js';
import {placeAt} from '../../match/explorer.js';
import {playersOf} from '../../match/players.js';
import {lastView} from '../../match/result.js';
import type {Binding, KeyHelp} from '../bindings.js';
import {BoardFrame} from '../components/board-frame.js';
import type {Remark} from '../components/remark.js';
import {useBoard} from '../hooks/use-board.js';
import {useServices} from '../services.js';
import {muted, strong, toneOf, tones} from '../theme.js';
import {AnalysisPanel} from './analysis-panel.js';

/** A longer remark would leave a word or two on a line of their own, so the next one runs on from it. */
const longestLine = 78;
/** A longer reason needs the rest of its grade's line too. */
const longestReason = 210;

const keyHelp: readonly KeyHelp[] = [
	['↑ ↓ Tab', 'choose a move'],
	['Enter click', 'what if: play any move'],
];

function progressOf(review: Review): string[] {
	const {stage, left} = review.snapshot();
	const {length} = review.steps;
	if (stage === 'done' || left === 0) return [];
	return [muted(stage === 'grading' ? `Analysing ${length - left}/${length}` : `Refining, ${left} left`)];
}

/** Where the review is and, unless a move is being `entered`, what was played there. */
function promptOf(review: Review, players: Players, entered: string | undefined): string[] {
	const {steps, at} = review;
	const [where, ...played] = placeInWords(review, players).map(words => written(words));
	const parts: string[] = [];
	if (review.snapshot().detour) parts.push(strong(where!, tones.accent));
	else if (steps.length > 0) parts.push(muted(where!));
	if (entered === undefined)
		parts.push(...played.map(part => strong(part, toneOf(players, steps[at]!.seat))));
	else parts.push(entered);
	return [...parts, ...progressOf(review)];
}

function remarkOf({review, remark}: AnalysisScreen, players: Players): Remark {
	if (remark !== undefined) return {words: remark, ink: tones.good};
	const lines = commentaryOf(review, players);
	if (lines.length === 0) return {words: 'Analysing…', ink: tones.muted};
	const [first, second = 0] = lines.map(line => written(line).length);
	return {words: joined(lines, first! > longestLine || second > longestReason ? ' ' : '\n')};
}

/** The move that the cursor starts on: the game's own or, with no game to follow, the best. */
function firstMove({review, view}: AnalysisScreen): string | undefined {
	const {match, steps, at} = review;
	const {node, detour} = review.snapshot();
	if (match.game.turn(view) === undefined || match.game.coach.noDecision?.(view) !== undefined)
		return undefined;
	if (steps.length === 0) return node.evaluations[0]?.move;
	return detour ? undefined : match.moves[at];
}

/** The analysis board. */
export function Analysis({screen}: {readonly screen: AnalysisScreen}): ReactNode {
	const {review, view, actions} = screen;
	const {app} = useServices();
	const {match, steps, at} = review;
	const {root, node, detour} = review.snapshot();
	const {game} = match;
	const players = playersOf(match, 'You');
	const active = game.turn(view) !== undefined;
	/** The position in which the cursor was last moved, and the move that the arrows chose there. */
	const [touch, setTouch] = useState<{view: unknown; move?: string}>();
	const touched = touch?.view === view;
	const suggestion = touched ? touch!.move : firstMove(screen);
	const input = useBoard(game, {view, active, suggestion, lettersOnly: true, play: screen.take!});
	const {controls} = input;
	const run = (id: string, argument = ''): void => app.run(actionWithId(actions, id), {argument});

	const moves = node.evaluations.map(({move}) => move);
	const chosen = touched
		? moves.find(move => written(game.wording.move(move)) === controls.draft)
		: undefined;
	function choose(step: number): void {
		const index = chosen === undefined ? Math.min(0, step) : (moves.indexOf(chosen) + step) % moves.length;
		setTouch({view, move: moves.at(index)});
	}

	function touchBoard(): void {
		if (!touched) setTouch({view, move: suggestion});
	}

	const following = !touched && steps.length > 0;
	const bindings: Binding[] = [
		{keys: ['up'], run: () => choose(-1)},
		{
			keys: ['down'],
			label: detour || steps.length === 0 ? ['↑↓', 'choose'] : undefined,
			run: () => choose(1),
		},
		// Until a move is chosen, Enter goes on with the game.
		...(following ? [{keys: ['enter'], run: () => run('redo')}] : []),
	];
	const boardKeys = {
		...input.keys,
		onKey(key: string): void {
			touchBoard();
			input.keys.onKey(key);
		},
	};
	const boardControls = {
		...controls,
		// Where moves are picked on the board, the cursor keeps out of the way until it is wanted.
		cursor: touched || game.hidesSecret ? controls.cursor : undefined,
		pick(target: unknown): void {
			touchBoard();
			controls.pick(target);
		},
	};
	const asked = `${strong(`${capitalised(controls.asks ?? game.wording.prompt(view))}:`)} ${strong(input.shown)}`;

	return (
		<BoardFrame
			wordy
			game={game}
			caption={steps.length > 0 ? ratedCaption(match) : ''}
			prompt={promptOf(review, players, active && !following ? asked : undefined)}
			remark={input.remark ?? remarkOf(screen, players)}
			keys={active ? {...boardKeys, bindings} : {bindings}}
			keyHelp={keyHelp}
			board={{
				view,
				players,
				controls: active ? boardControls : undefined,
				last: lastView(match, placeAt(root, match.moves).node),
				suggestion: moves[0],
				marks: {worths: worthsOf(game, node), played: detour ? undefined : match.moves[at]},
			}}
			panel={size => (
				<AnalysisPanel
					review={review}
					players={players}
					size={size}
					chosen={chosen}
					onPick={index => run('start', String(index + 1))}
				/>
			)}
		/>
	);
}
