import {useRef, useState, type ReactNode} from 'react';
import type {Game} from '../games/game.js';
import type {Choices} from '../games/options.js';
import {asRefusal, attempt, Refusal} from '../common/refusal.js';
import {lessonCourse} from '../training/courses.js';
import type {Course, Exercise} from '../training/exercise.js';
import type {Match} from '../match/match.js';
import {NewAnalysis} from './screens/analysis.js';
import {Daily} from './screens/daily.js';
import {ExerciseScreen} from './screens/exercise.js';
import {History, type HistoryPlace} from './screens/history.js';
import {Menu, type Section} from './screens/menu.js';
import {Play} from './screens/play.js';
import {Puzzles} from './screens/puzzles.js';
import {Setup} from './screens/setup.js';
import {Stats} from './screens/stats.js';
import {ServicesContext, useServices, type Services} from './services.js';

/** A screen and what it shows. */
export type Route =
	| {screen: 'menu' | Exclude<Section, 'history'>}
	| {screen: 'setup'; game: Game; given: Choices}
	| {screen: 'play'; match: Match; replaced?: Match}
	| {screen: 'exercise'; course: Course; exercise: Exercise; from?: 'puzzles'}
	| {screen: 'history'; start?: HistoryPlace}
	| {screen: 'review'; match: Match; from?: HistoryPlace};

type Whereabouts = {
	route: Route;
	/** Counts the changes of screen, so that a new match gets a new screen. */
	visit: number;
	/** Launched straight into a game, and not back at the menu since. */
	direct: boolean;
	/** The unfinished match that was last left for the menu. */
	left?: Match;
};

function Screens({first}: {readonly first: Route}): ReactNode {
	const {notices, store, botFor} = useServices();
	const direct = first.screen === 'play' || first.screen === 'setup';
	const [place, setPlace] = useState<Whereabouts>({route: first, visit: 0, direct});
	const {route, visit, left} = place;
	const waitingOn = useRef<number>(undefined);
	// What arrives after the player has gone elsewhere leads nowhere.
	const go = (next: Route, change?: Partial<Whereabouts>): void =>
		setPlace(now => (now.visit === visit ? {...now, route: next, visit: visit + 1, ...change} : now));
	const toMenu = (unfinished = left): void => go({screen: 'menu'}, {direct: false, left: unfinished});

	/** Stays on this screen, which still takes keys, until the engine has made what the next one needs. */
	function whenReady<Made>(make: () => Promise<Made>, use: (made: Made) => void, orElse?: () => void): void {
		if (waitingOn.current === visit) return;
		waitingOn.current = visit;
		make().then(use, (error: unknown) => {
			notices.show(asRefusal(error).message);
			waitingOn.current = undefined;
			orElse?.();
		});
	}

	function play(match: Match | (() => Promise<Match>), replaced?: Match): void {
		if (typeof match === 'function') return whenReady(match, dealt => play(dealt, replaced));
		const bot = attempt(() => botFor(match));
		if (bot instanceof Refusal) notices.show(bot.message);
		else go({screen: 'play', match, replaced}, {left: undefined});
	}

	const chooser =
		route.screen === 'puzzles' ? route.screen : route.screen === 'exercise' ? route.from : undefined;
	const toChooser = (): void => (chooser ? go({screen: chooser}) : toMenu());
	const takeUp = (course: Course, orElse?: () => void): void =>
		whenReady(
			async () => course.next(),
			exercise => go({screen: 'exercise', course, exercise, from: chooser}),
			orElse,
		);

	switch (route.screen) {
		case 'menu':
			return (
				<Menu
					left={left}
					onContinue={play}
					onGame={game => go({screen: 'setup', game, given: {}})}
					onLesson={game => takeUp(lessonCourse(game))}
					// The history may delete the match that was left, so the menu must then go by the disk.
					onOpen={screen => go({screen}, screen === 'history' && !store.failing ? {left: undefined} : {})}
				/>
			);
		case 'setup':
			return <Setup game={route.game} given={route.given} onStart={play} onBack={toMenu} />;
		case 'play':
			return (
				<Play
					key={visit}
					match={route.match}
					replaced={route.replaced}
					direct={place.direct}
					onPlay={play}
					onMenu={toMenu}
				/>
			);
		case 'exercise':
			return (
				<ExerciseScreen
					key={visit}
					course={route.course}
					exercise={route.exercise}
					onNext={() => takeUp(route.course, toChooser)}
					onRetry={play}
					onBack={toChooser}
				/>
			);
		case 'review':
			return (
				<NewAnalysis
					match={route.match}
					onRetry={play}
					onBack={route.from ? () => go({screen: 'history', start: route.from}) : toMenu}
				/>
			);
		case 'puzzles':
			return <Puzzles onCourse={takeUp} onBack={toMenu} />;
		case 'daily':
			return <Daily onPlay={play} onBack={toMenu} />;
		case 'history':
			return (
				<History
					start={route.start}
					onContinue={play}
					onReview={(match, from) => go({screen: 'review', match, from})}
					onBack={toMenu}
				/>
			);
		case 'stats':
			return <Stats onBack={toMenu} />;
	}
}

/** The full-screen app. It exits with an `Ending` if it leaves from a finished match. */
export function App({services, first}: {readonly services: Services; readonly first: Route}): ReactNode {
	return (
		<ServicesContext value={services}>
			<Screens first={first} />
		</ServicesContext>
	);
}
