import {useApp} from 'ink';
import {useEffect, useState, type ReactNode} from 'react';
import {attempt, Refusal} from '../../games/refusal.js';
import {namesOf} from '../../games/seats.js';
import {caption, nextChoices, personWon, rematch, seatsOf, swapped, type Match} from '../../match/match.js';
import type {Findings} from '../../match/review.js';
import type {Saved} from '../../storage/store.js';
import type {Size} from '../../terminal/surface.js';
import {kitOf} from '../boards/registry.js';
import {Frame} from '../components/frame.js';

import {MoveList} from '../components/move-list.js';
import {Scores, scoresRows, standingOf} from '../components/scores.js';
import {Stage} from '../components/stage.js';
import {useFlourish} from '../hooks/use-flourish.js';
import {useMatch} from '../hooks/use-match.js';
import {useReview} from '../hooks/use-review.js';
import {useServices} from '../services.js';
import {Help} from './help.js';
import {actionsOf} from './play-actions.js';
import {messageOf, promptOf} from './play-text.js';
import {ReviewScreen} from './review.js';

/** What the app exits with when a match has ended, for the last lines in the scrollback. */
export type Ending = {readonly match: Match; readonly grades: Findings['grades']};

type PlayProps = {
	readonly saved: Saved;
	/** Launched straight from the command line, so the program ends when the playing does. */
	readonly direct: boolean;
	readonly onPlay: (match: Match) => void;
	readonly onMenu: (unfinished: Saved | undefined) => void;
};

/** A match, from its first move to what comes after its last. */
export function Play({saved, direct, onPlay, onMenu}: PlayProps): ReactNode {
	const {deal, ring, notices} = useServices();
	const {exit} = useApp();
	const [table, controller] = useMatch(saved);
	const {match, view, steps, turn, advice} = table;
	const {game} = match;
	const kit = kitOf(game);

	const names = namesOf(seatsOf(match), 'You');
	const [overlay, setOverlay] = useState<'help' | 'review'>();
	const [complaint, setComplaint] = useState<{text: string; view: unknown}>();

	const over = turn === undefined;
	const won = personWon(match, view);
	const flourish = useFlourish(over);
	const [findings, review] = useReview(match, steps, over && (direct || overlay === 'review'));
	const leave = (): void => exit({match, grades: findings.grades} satisfies Ending);
	// A game that asks "Play again?" waits for the answer.
	const leaving = direct && !game.secretive && flourish === 1 && overlay === undefined;
	useEffect(() => void (leaving && leave()));
	useEffect(() => void (won && ring()), [won, ring]);

	function complain(text: string): void {
		setComplaint({text, view});
		ring();
	}

	/** Wraps a command so that it clears the last complaint, and a `Refusal` becomes the next. */
	const command =
		<Input,>(run: (input: Input) => void) =>
		(input: Input): void => {
			setComplaint(undefined);
			const result = attempt(() => run(input));
			if (result instanceof Refusal) complain(result.message);
		};

	const suggestion = typeof advice === 'object' ? advice.move : undefined;
	const active = table.mover === 'human';
	const controls = kit.useControls({
		view,
		active,
		suggestion,
		complain,
		play: text => controller.play(text),
	});
	const menu = (): void => onMenu(over ? undefined : saved);
	const actions = actionsOf(controller, kit, controls, {
		again() {
			if (!over && saved.file !== undefined)
				notices.show('A new game. The last one is in the menu, under Continue.');
			onPlay(deal(game, nextChoices(match)));
		},
		rematch: () => onPlay(rematch(match)),
		swap: () => onPlay(swapped(match, deal)),
		review: () => setOverlay('review'),
		help: () => setOverlay('help'),
		menu,
		decline: direct ? leave : menu,
		quit: leave,
	}).map(action => ({...action, run: action.run && command<void>(action.run)}));

	const closeOverlay = (): void => setOverlay(undefined);
	if (overlay === 'help') return <Help game={game} view={view} onBack={closeOverlay} />;
	if (overlay === 'review')
		return <ReviewScreen review={review} findings={findings} onRetry={onPlay} onBack={closeOverlay} />;

	const scores = kit.scores?.(view);
	const smallest = kit.smallest(view);
	const panel = ({columns, rows}: Size): ReactNode => (
		<>
			<Scores scores={scores!} names={names} turn={turn} columns={columns} />
			<MoveList
				game={game}
				steps={steps}
				names={names}
				size={{columns, rows: rows - scoresRows}}
				at={steps.length - 1}
			/>
		</>
	);
	return (
		<Frame
			title={game.title}
			caption={caption(match) + (table.proven ? ' · proven perfect' : '')}
			status={standingOf(kit, view, names)}
			prompt={promptOf(table, names, controls.draft)}
			message={messageOf(table, names, complaint?.view === view ? complaint?.text : undefined, () =>
				kit.note(view, controls.cursor),
			)}
			need={smallest}
			actions={actions}
			onKey={over ? undefined : command(controls.press)}
		>
			<Stage
				smallest={smallest}
				panel={scores && panel}
				board={room => (
					<kit.Board
						view={view}
						names={names}
						room={room}
						controls={over ? undefined : {...controls, pick: command(controls.pick)}}
						suggestion={suggestion}
						flourish={won ? flourish : undefined}
					/>
				)}
			/>
		</Frame>
	);
}
