import type {ReactNode} from 'react';
import type {Game} from '../../games/game.js';
import type {Size} from '../../terminal/surface.js';
import type {BoardProps} from '../boards/game-ui.js';
import {uiOf} from '../boards/registry.js';
import {Frame, useRoom, type FrameProps} from './frame.js';
import {Stage} from './stage.js';

type BoardFrameProps = Omit<FrameProps, 'need' | 'children'> & {
	readonly game: Game;
	readonly board: Omit<BoardProps<unknown, unknown>, 'room'>;
	readonly panel: ((size: Size) => ReactNode) | undefined;
};

/** A screen around a game's board, with how the game stands in its title bar and a panel at its side. */
export function BoardFrame({game, board, panel, ...frame}: BoardFrameProps): ReactNode {
	const ui = uiOf(game);
	const room = useRoom(frame.wordy);
	const smallest = ui.smallest(board.view);
	return (
		<Frame status={ui.standing(board.view, board.players)} need={smallest} {...frame}>
			<Stage
				room={room}
				smallest={smallest}
				panel={panel}
				tall={frame.wordy}
				board={size => <ui.Board {...board} room={size} />}
			/>
		</Frame>
	);
}
