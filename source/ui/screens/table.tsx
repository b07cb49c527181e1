import {useEffect, useState, type ReactNode} from 'react';
import type {Hint} from '../../games/coach.js';
import type {Controller} from '../../match/controller.js';
import {playersOf} from '../../match/players.js';
import {lastView} from '../../match/result.js';
import type {Size} from '../../terminal/surface.js';
import {uiOf} from '../boards/registry.js';
import {BoardFrame} from '../components/board-frame.js';
import type {Action} from '../components/key-bar.js';
import type {Message} from '../components/message.js';
import {MoveList} from '../components/move-list.js';
import {Scores, scoresRows} from '../components/scores.js';
import {useBoard} from '../hooks/use-board.js';
import {useServices} from '../services.js';
import {Help} from './help.js';
import {action, playingActions, vital} from './play-actions.js';
import {playMessage, playPrompt} from './play-text.js';

/** What takes the place of play: a result, or a question. */
export type Halt = {
	readonly prompt?: readonly string[];
	readonly message: Message;
	readonly actions: readonly Action[];
};

type TableProps = {
	readonly controller: Controller;
	readonly title: string;
	readonly caption: string;
	readonly halt: Halt | undefined;
	/** Said in place of the board's own quiet line. Its move is pointed out. */
	readonly note?: Hint;
	/** The keys during play, besides the usual ones. They come first, so they can stand in for one. */
	readonly actions: readonly Action[];
	/** How far the winner's flourish has run, once it has begun. */
	readonly flourish: number | undefined;
};

/** A match being played: the board, the scores, the prompt and the help. Games and exercises are both played at it. */
export function Table({controller, title, caption, halt, note, actions, flourish}: TableProps): ReactNode {
	const {ring} = useServices();
	const snapshot = controller.snapshot();
	const {match, node, turn, mover, advice} = snapshot;
	const {game} = match;
	const ui = uiOf(game);
	const view = lastView(match, node);
	const players = playersOf(match, 'You');
	const [helping, setHelping] = useState(false);
	const suggestion = halt ? undefined : typeof advice === 'object' ? advice.move : note?.move;
	const active = mover === 'person';
	const input = useBoard(game, {view, active, suggestion, play: text => controller.play(text)});
	const won = flourish !== undefined;
	useEffect(() => void (won && ring()), [won, ring]);
	if (helping) return <Help game={game} view={view} onBack={() => setHelping(false)} />;

	const scores = ui.scores?.(view);
	const panel = ({columns, rows}: Size): ReactNode => (
		<>
			<Scores scores={scores!} players={players} turn={turn} columns={columns} />
			<MoveList
				game={game}
				steps={node.steps}
				players={players}
				size={{columns, rows: rows - scoresRows}}
				at={node.steps.length - 1}
			/>
		</>
	);
	const help = vital(action('?', 'help', () => setHelping(true)));
	const keys = halt
		? [...halt.actions, {...help, label: undefined}]
		: [...playingActions(controller, ui, input.controls, actions), help];
	return (
		<BoardFrame
			game={game}
			title={title}
			caption={caption}
			prompt={halt?.prompt ?? playPrompt(snapshot, players, input.controls)}
			message={
				input.complaint ??
				halt?.message ??
				playMessage(snapshot, () => note?.text ?? ui.note(view, input.controls.cursor))
			}
			actions={input.guarded(
				keys.toSorted(
					(one, another) => Number(one.keys[0] === 'escape') - Number(another.keys[0] === 'escape'),
				),
			)}
			onKey={halt ? undefined : input.onKey}
			board={{
				view,
				players,
				controls: halt ? undefined : input.controls,
				waiting: !active,
				suggestion,
				flourish,
			}}
			panel={scores && panel}
		/>
	);
}
