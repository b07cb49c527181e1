import {useApp} from 'ink';
import {useEffect, useState, type ReactNode} from 'react';
import {attempt, Refusal} from '../../games/refusal.js';
import {quoted} from '../../games/words.js';
import {ratedCaption, type Match} from '../../match/match.js';
import {playersOf, seatsOf} from '../../match/players.js';
import {lastView, personWon} from '../../match/result.js';
import {sequelOf, type Sequel} from '../../match/sequel.js';
import type {Size} from '../../terminal/surface.js';
import {uiOf} from '../boards/registry.js';
import {Frame, QuitContext} from '../components/frame.js';
import {confirming} from '../components/key-bar.js';
import type {Message} from '../components/message.js';
import {MoveList} from '../components/move-list.js';
import {Scores, scoresRows} from '../components/scores.js';
import {Stage} from '../components/stage.js';
import {useConclusion} from '../hooks/use-conclusion.js';
import {useFlourish} from '../hooks/use-flourish.js';
import {isCharacter} from '../hooks/use-keys.js';
import {useMatch} from '../hooks/use-match.js';
import {useServices} from '../services.js';
import {tones} from '../theme.js';
import {Help} from './help.js';
import {actionsOf} from './play-actions.js';
import {endingMessage, playMessage, promptOf} from './play-text.js';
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
	const {deal, ring} = useServices();
	const {exit} = useApp();
	const [snapshot, controller] = useMatch(first);
	const {match, node, result, turn, advice} = snapshot;
	const {steps} = node;
	const view = lastView(match, node);
	const {game} = match;
	const ui = uiOf(game);
	const players = playersOf(match, 'You');
	const [overlay, setOverlay] = useState<'help' | 'review'>();
	const [resigning, setResigning] = useState(false);
	const [complaint, setComplaint] = useState<{text: string; view: unknown}>();

	const over = result !== undefined;
	const won = personWon(match, result);
	const flourish = useFlourish(over);
	const [conclusion, ending] = useConclusion(controller, overlay !== 'review');
	const quit = (): void => exit(ending && {...ending, grades: conclusion.review.grades()});
	const leaving = over && direct && !game.capabilities.asksAgain;
	useEffect(() => void (leaving && flourish === 1 && ending!.settled && quit()));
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
	const follow = (sequel: Sequel) => (): void => {
		// Dealing may need the engine, which must not be left thinking about this match.
		controller.stop();
		onPlay(async () => sequelOf(match, result, sequel, deal), canTakeBack ? replaced : unfinished);
	};

	const usual = actionsOf(controller, ui, controls, {
		again: follow('again'),
		rematch: follow('rematch'),
		swap: follow('swap'),
		undo: () => (canTakeBack ? onPlay(replaced) : controller.undo()),
		resign: () => setResigning(true),
		review: () => setOverlay('review'),
		help: () => setOverlay('help'),
		menu: () => onMenu(unfinished),
		stop: direct ? quit : () => onMenu(undefined),
	});
	const asking = resigning && !over;
	const actions = (
		asking
			? confirming(
					() => controller.resign(),
					() => setResigning(false),
				)
			: usual
	).map(action => ({...action, run: action.run && command(action.run)}));

	function press(key: string, word: string | undefined): void {
		if (controls.press(key, word !== undefined) || !isCharacter(key)) return;
		const advised =
			key === 'n' && word === undefined ? 'For a new game, press Ctrl-N.' : game.wording.instruction(view);
		throw new Refusal(`${quoted(word ?? key)} means nothing here. ${advised}`);
	}

	const note = (): string =>
		canTakeBack ? 'A new game. Press u to go back to the last one.' : ui.note(view, controls.cursor);
	function message(): Message {
		if (asking) return {text: 'Resign this game? It counts as a loss. (y/n)', ink: tones.accent, bold: true};
		if (complaint && complaint.view === view) return {text: complaint.text, ink: tones.bad, bold: true};
		return ending ? endingMessage(ending, players) : playMessage(snapshot, note);
	}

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
			{overlay === 'review' && (
				<ReviewScreen review={conclusion!.review} onRetry={onPlay} onBack={closeOverlay} />
			)}
			{overlay === undefined && (
				<Frame
					title={game.title}
					caption={ratedCaption(match) + (snapshot.proven ? ' · proven perfect' : '')}
					status={ui.standing(view, players)}
					prompt={promptOf(snapshot, players, controls, leaving)}
					message={message()}
					need={smallest}
					actions={leaving ? [] : actions}
					onKey={over || asking ? undefined : command(press)}
				>
					<Stage
						smallest={smallest}
						panel={scores && panel}
						board={room => (
							<ui.Board
								view={view}
								players={players}
								room={room}
								controls={over || asking ? undefined : {...controls, pick: command(controls.pick)}}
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
