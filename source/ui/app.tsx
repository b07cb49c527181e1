import {useRef, useState, type ReactNode} from 'react';
import type {Game} from '../games/game.js';
import type {Choices} from '../games/options.js';
import {Refusal} from '../games/refusal.js';
import type {Match} from '../match/match.js';
import {History, type HistoryPlace} from './screens/history.js';
import {Menu} from './screens/menu.js';
import {Play} from './screens/play.js';
import {SavedReview} from './screens/review.js';
import {Setup} from './screens/setup.js';
import {Stats} from './screens/stats.js';
import {ServicesContext, useServices, type Services} from './services.js';

/** A screen and what it shows. */
export type Route =
	| {screen: 'menu' | 'stats'}
	| {screen: 'setup'; game: Game; given: Choices}
	| {screen: 'play'; match: Match; replaced?: Match}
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
	const {notices, store} = useServices();
	const direct = first.screen === 'play' || first.screen === 'setup';
	const [place, setPlace] = useState<Whereabouts>({route: first, visit: 0, direct});
	const {route, visit, left} = place;
	const dealingOn = useRef<number>(undefined);
	// A deal that arrives after the player has gone elsewhere leads nowhere.
	const go = (next: Route, change?: Partial<Whereabouts>): void =>
		setPlace(now => (now.visit === visit ? {...now, route: next, visit: visit + 1, ...change} : now));
	const toMenu = (unfinished = left): void => go({screen: 'menu'}, {direct: false, left: unfinished});

	function play(match: Match | (() => Promise<Match>), replaced?: Match): void {
		if (typeof match !== 'function') return go({screen: 'play', match, replaced}, {left: undefined});
		if (dealingOn.current === visit) return;
		dealingOn.current = visit;
		match().then(
			dealt => play(dealt, replaced),
			(error: unknown) => {
				if (!(error instanceof Refusal)) throw error;
				dealingOn.current = undefined;
				notices.show(error.message);
			},
		);
	}

	switch (route.screen) {
		case 'menu':
			return (
				<Menu
					left={left}
					onContinue={play}
					onGame={game => go({screen: 'setup', game, given: {}})}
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
		case 'review':
			return (
				<SavedReview
					match={route.match}
					onRetry={play}
					onBack={route.from ? () => go({screen: 'history', start: route.from}) : toMenu}
				/>
			);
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
