import {useApp} from 'ink';
import {useEffect, useState, type ReactNode} from 'react';
import type {Hint} from '../../games/coach.js';
import {printable} from '../../common/words.js';
import type {Ending} from '../../app/aftermath.js';
import {shareLines} from '../../training/daily.js';
import {ratedCaption, type DealtMatch, type Match} from '../../match/match.js';
import {playersOf, isPerson} from '../../match/players.js';
import {personWon} from '../../match/result.js';
import {sequelOf, type Sequel} from '../../match/sequel.js';
import {QuitContext} from '../components/frame.js';
import {confirming} from '../components/key-bar.js';
import {useConclusion} from '../hooks/use-conclusion.js';
import {useFlourish} from '../hooks/use-flourish.js';
import {useMatch} from '../hooks/use-match.js';
import {useServices} from '../services.js';
import {tones} from '../theme.js';
import {Analysis} from './analysis.js';
import {action, escape, unlisted, vital} from './play-actions.js';
import {banner, endingMessage} from './play-text.js';
import {Table, type Halt} from './table.js';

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
	const {deal, farewell} = useServices();
	const {exit} = useApp();
	const [{match, node, result, proven, advice}, controller] = useMatch(first);
	const {game} = match;
	const [overlay, setOverlay] = useState<'review' | 'resigning'>();
	const over = result !== undefined;
	const flourish = useFlourish(over);
	const [conclusion, ending] = useConclusion(controller, overlay !== 'review');
	const quit = (): void => exit(ending && {...ending, grades: conclusion.review.grades()});
	const leaving = over && direct && (!game.hidesSecret || ending!.match.daily !== undefined);
	useEffect(() => void (leaving && flourish === 1 && ending!.settled && quit()));
	useEffect(() => {
		if (ending?.match.daily) farewell.set(game.id, shareLines(ending.match, ending.streak ?? 0, true));
	}, [ending, farewell, game]);

	const forfeit = over && typeof advice === 'object' ? advice.text : undefined;
	useEffect(() => void (forfeit && farewell.set('forfeit', [forfeit])), [forfeit, farewell]);

	const unfinished = over ? undefined : match;
	const fresh = !over && node.steps.every(({seat}) => !isPerson(match, seat));
	const back = fresh ? replaced : undefined;
	const follow = (sequel: Sequel) => (): void => {
		// Dealing may need the engine, which must not be left thinking about this match.
		controller.stop();
		onPlay(async () => sequelOf(match as DealtMatch, result, sequel, deal), back ?? unfinished);
	};

	const always = [{keys: ['ctrl-n'], run: follow('again')}, escape('menu', () => onMenu(unfinished))];
	const closeOverlay = (): void => setOverlay(undefined);

	function afterwards(ended: Ending): Halt {
		const players = playersOf(match, 'You');
		const message = forfeit ? {text: forfeit, ink: tones.bad} : endingMessage(ended, players);
		if (leaving) return {prompt: [banner(ended, players)], message, actions: []};
		const actions = [
			action('u', 'undo', () => controller.undo()),
			...(match.kind === 'position' ? [] : [action('s', 'swap sides', follow('swap'))]),
			...(!game.hidesSecret && match.kind === 'dealt' ? [action('m', 'rematch', follow('rematch'))] : []),
			vital(action('y', 'again', follow('again'))),
			unlisted(action('n', 'no', direct ? quit : () => onMenu(undefined))),
			...(match.moves.length > 0 ? [vital(action('v', 'review', () => setOverlay('review')))] : []),
			...always,
		];
		return {prompt: [banner(ended, players), 'Play again? (y/n)'], message, actions};
	}

	const resigning: Halt = {
		message: {text: 'Resign this game? It counts as a loss. (y/n)', ink: tones.accent, bold: true},
		actions: confirming(() => controller.resign(), closeOverlay),
	};
	const note: Hint | undefined = back && {text: 'A new game. Press u to go back to the last one.'};
	const seed =
		over && game.variesDeals && match.kind === 'dealt' && !match.daily
			? ` · seed ${printable(match.seed)}`
			: '';

	return (
		<QuitContext value={quit}>
			{overlay === 'review' ? (
				<Analysis review={conclusion!.review} onRetry={onPlay} onBack={closeOverlay} />
			) : (
				<Table
					controller={controller}
					title={game.title}
					caption={ratedCaption(match) + (seed || (proven ? ' · proven perfect' : ''))}
					halt={ending ? afterwards(ending) : overlay && resigning}
					note={note}
					actions={[
						...(back ? [action('u', 'go back', () => onPlay(back))] : []),
						{keys: ['ctrl-r'], run: () => setOverlay('resigning')},
						...always,
					]}
					flourish={personWon(match, result) ? flourish : undefined}
				/>
			)}
		</QuitContext>
	);
}
