import {useApp} from 'ink';
import {useEffect, useMemo, useState, type ReactNode} from 'react';
import {attempt, Refusal} from '../../games/refusal.js';
import {quoted} from '../../games/words.js';
import {caption, nextChoices, rematch, swapped, type Match} from '../../match/match.js';
import {playersOf, seatsOf} from '../../match/players.js';
import {personWon} from '../../match/result.js';
import {Review, type Ending} from '../../match/review.js';
import type {Size} from '../../terminal/surface.js';
import {uiOf} from '../boards/registry.js';
import {Frame, QuitContext} from '../components/frame.js';
import {MoveList} from '../components/move-list.js';
import {Scores, scoresRows} from '../components/scores.js';
import {Stage} from '../components/stage.js';
import {useAnalysing} from '../hooks/use-analysing.js';
import {useFlourish} from '../hooks/use-flourish.js';
import {isCharacter} from '../hooks/use-keys.js';
import {useMatch} from '../hooks/use-match.js';
import {useServices} from '../services.js';
import {Help} from './help.js';
import {actionsOf} from './play-actions.js';
import {messageOf, promptOf} from './play-text.js';
import {ReviewScreen} from './review.js';

type PlayProps = {
	readonly match: Match;
	/** The unfinished match that this one took the place of. An undo before the first move goes back to it. */
	readonly replaced: Match | undefined;
	/** Launched straight from the command line, so the program ends when the playing does. */
	readonly direct: boolean;
	readonly onPlay: (match: Match | (() => Promise<Match>), replaced?: Match) => void;
	readonly onMenu: (unfinished: Match | undefined) => void;
};

/** A match, from its first move to what comes after its last. */
export function Play({match: first, replaced, direct, onPlay, onMenu}: PlayProps): ReactNode {
	const {deal, ring, engine} = useServices();
	const {exit} = useApp();
	const [snapshot, controller] = useMatch(first);
	const {match, node, result, turn, advice} = snapshot;
	const {view, steps} = node;
	const {game} = match;
	const ui = uiOf(game);
	const players = playersOf(match, 'You');
	const [overlay, setOverlay] = useState<'help' | 'review'>();
	const [complaint, setComplaint] = useState<{text: string; view: unknown}>();

	const over = result !== undefined;
	const won = personWon(match, result);
	const flourish = useFlourish(over);
	const review = useMemo(() => {
		const now = controller.snapshot();
		return over ? new Review(now.match, engine, now.root) : undefined;
	}, [over, controller, engine]);
	useAnalysing(overlay === 'review' ? undefined : review, false);
	const quit = (): void => exit(review && ({match, node, grades: review.grades()} satisfies Ending));
	const leaving = over && direct && !game.capabilities.asksAgain;
	useEffect(() => void (leaving && flourish === 1 && quit()));
	useEffect(() => void (won && ring()), [won, ring]);

	function complain(text: string): void {
		setComplaint({text, view});
		ring();
	}

	/** Wraps a command so that it clears the last complaint, and a `Refusal` becomes the next. */
	const command =
		<Input extends unknown[]>(run: (...input: Input) => void) =>
		(...input: Input): void => {
			setComplaint(undefined);
			const refusal = attempt(() => run(...input));
			if (refusal instanceof Refusal) complain(refusal.message);
		};

	const suggestion = typeof advice === 'object' ? advice.move : undefined;
	const active = snapshot.mover === 'person';
	const controls = ui.useControls({view, active, suggestion, play: text => controller.play(text)});
	const unfinished = over ? undefined : match;
	const canTakeBack =
		replaced !== undefined && !over && steps.every(({seat}) => seatsOf(match)[seat] !== 'human');
	const actions = actionsOf(controller, ui, controls, {
		again: () => onPlay(async () => deal(game, nextChoices(match)), canTakeBack ? replaced : unfinished),
		undo: () => (canTakeBack ? onPlay(replaced) : controller.undo()),
		rematch: () => onPlay(rematch(match)),
		swap: () => onPlay(async () => swapped(match, deal)),
		review: () => setOverlay('review'),
		help: () => setOverlay('help'),
		menu: () => onMenu(unfinished),
		stop: direct ? quit : () => onMenu(undefined),
	}).map(action => ({...action, run: action.run && command(action.run)}));

	function press(key: string, word: string | undefined): void {
		if (controls.press(key, word !== undefined) || !isCharacter(key)) return;
		const advised =
			key === 'n' && word === undefined ? 'For a new game, press Ctrl-N.' : game.wording.instruction(view);
		throw new Refusal(`${quoted(word ?? key)} means nothing here. ${advised}`);
	}

	const note = (): string =>
		canTakeBack ? 'A new game. Press u to go back to the last one.' : ui.note(view, controls.cursor);
	const scores = ui.scores?.(view);
	const smallest = ui.smallest(view);
	const panel = ({columns, rows}: Size): ReactNode => (
		<>
			<Scores scores={scores!} players={players} turn={turn} columns={columns} />
			<MoveList
				game={game}
				steps={steps}
				players={players}
				size={{columns, rows: rows - scoresRows}}
				at={steps.length - 1}
			/>
		</>
	);
	const closeOverlay = (): void => setOverlay(undefined);

	return (
		<QuitContext value={quit}>
			{overlay === 'help' && <Help game={game} view={view} onBack={closeOverlay} />}
			{overlay === 'review' && <ReviewScreen review={review!} onRetry={onPlay} onBack={closeOverlay} />}
			{overlay === undefined && (
				<Frame
					title={game.title}
					caption={caption(game, match.deal.choices) + (snapshot.proven ? ' · proven perfect' : '')}
					status={ui.standing(view, players)}
					prompt={promptOf(snapshot, players, controls, leaving)}
					message={messageOf(snapshot, players, complaint?.view === view ? complaint?.text : undefined, note)}
					need={smallest}
					actions={leaving ? [] : actions}
					onKey={over ? undefined : command(press)}
				>
					<Stage
						smallest={smallest}
						panel={scores && panel}
						board={room => (
							<ui.Board
								view={view}
								players={players}
								room={room}
								controls={over ? undefined : {...controls, pick: command(controls.pick)}}
								suggestion={suggestion}
								flourish={won ? flourish : undefined}
							/>
						)}
					/>
				</Frame>
			)}
		</QuitContext>
	);
}
