import {memo, useState, type ReactNode} from 'react';
import type {TableScreen} from '../../app/screen.js';
import {written} from '../../common/message.js';
import type {MatchSnapshot} from '../../match/controller.js';
import {playersOf} from '../../match/players.js';
import {lastView} from '../../match/result.js';
import type {Size} from '../../terminal/surface.js';
import type {Binding} from '../bindings.js';
import {uiOf} from '../boards/registry.js';
import {BoardFrame} from '../components/board-frame.js';
import type {FrameProps} from '../components/frame.js';
import {MoveList} from '../components/move-list.js';
import {Scores, scoresRows} from '../components/scores.js';
import {useBoard} from '../hooks/use-board.js';
import {useFlourish} from '../hooks/use-flourish.js';
import {useSnapshot, useStage} from '../services.js';
import {muted, strong} from '../theme.js';
import {newsRemark, outcomePrompt, outcomeRemark, playPrompt, playRemark} from './table-text.js';

/** The scores and the moves. Moving the cursor changes neither. */
const Panel = memo(function Panel({play, columns, rows}: Size & {readonly play: MatchSnapshot}): ReactNode {
	const {match, node, turn} = play;
	const {game} = match;
	const players = playersOf(match, 'You');
	const size = {columns, rows: rows - scoresRows};
	return (
		<>
			<Scores scores={uiOf(game).scores!(node.view)} players={players} turn={turn} columns={columns} />
			<MoveList game={game} steps={node.steps} players={players} size={size} at={node.steps.length - 1} />
		</>
	);
});

/** The move that a hint or a note points out. */
function suggestionOf({take, note, play: {advice}}: TableScreen): string | undefined {
	if (!take) return undefined;
	return typeof advice === 'object' ? advice.move : note?.move;
}

/** A match being played: the board, the scores and the prompt. Games and exercises are both played at it. */
export function Table({screen}: {readonly screen: TableScreen}): ReactNode {
	const {play, outcome, news, take} = screen;
	const {columns} = useStage();
	const {match, node, mover} = play;
	const {game} = match;
	const {overlay} = useSnapshot();
	const ui = uiOf(game);
	const view = lastView(match, node);
	const players = playersOf(match, 'You');
	const suggestion = suggestionOf(screen);
	const active = mover === 'person';
	// After a paste no move is ready until a key is pressed, so that an Enter from habit makes none.
	const [isReady, setReady] = useState(!screen.pasted);
	function move(text: string): void {
		setReady(true);
		take!(text);
	}

	const input = useBoard(game, {view, active, suggestion, play: move});
	function claim(key: string): boolean {
		setReady(true);
		return (key === 'enter' && !isReady) || input.keys.claim(key);
	}

	const {controls} = input;
	const flourish = useFlourish(screen.celebrating);

	const bindings: Binding[] = [
		{keys: [], label: ['←↑↓→', ui.verbs.arrows]},
		isReady
			? {keys: [], label: ['Enter', ui.verbs.enter], main: true, run: () => input.keys.onKey('enter')}
			: {keys: [], label: ['Enter', 'start'], main: true, run: () => setReady(true)},
	];
	function lines(): Pick<FrameProps, 'prompt' | 'remark'> {
		if (outcome)
			return {prompt: outcomePrompt(outcome, play, players), remark: outcomeRemark(screen, players)};
		if (screen.judging) return {remark: {words: ''}};
		if (news?.line !== undefined)
			return {
				prompt: [strong(written(news.text)), muted('Paste the reply here.')],
				remark: newsRemark(news, columns),
			};
		const remark = news
			? newsRemark(news, columns)
			: playRemark(screen, () => ui.note(view, controls.cursor, players));
		return {
			prompt: playPrompt(play, players, isReady ? input.shown : '', controls.asks),
			remark: input.remark ?? remark,
		};
	}

	return (
		<BoardFrame
			game={game}
			caption={screen.caption}
			{...lines()}
			keys={take && {...input.keys, claim, bindings}}
			keyHelp={take && [...ui.keys(view), ['click', 'play with the mouse']]}
			board={{
				view,
				players,
				controls: take && !overlay ? controls : undefined,
				waiting: !active,
				suggestion,
				flourish,
			}}
			panel={ui.scores && (size => <Panel play={play} {...size} />)}
		/>
	);
}
