import {useState, type ReactNode} from 'react';
import type {Game} from '../games/game.js';
import type {Choices} from '../games/options.js';
import type {Match} from '../match/match.js';
import type {Saved} from '../storage/store.js';
import {Menu} from './screens/menu.js';
import {Play} from './screens/play.js';
import {SavedReview} from './screens/review.js';
import {Setup} from './screens/setup.js';
import {Stats} from './screens/stats.js';
import {ServicesContext, type Services} from './services.js';

/** A screen and what it shows. */
export type Route =
	| {screen: 'menu' | 'stats'}
	| {screen: 'setup'; game: Game; given: Choices}
	| {screen: 'play'; saved: Saved}
	| {screen: 'review'; match: Match};

type Place = {
	route: Route;
	/** Counts the changes of screen, so that a new match gets a new screen. */
	visit: number;
	/** Launched straight into a game, and not back at the menu since. */
	direct: boolean;
	/** The unfinished match that was last left for the menu. */
	left?: Saved;
};

function Screens({first}: {readonly first: Route}): ReactNode {
	const direct = first.screen === 'play' || first.screen === 'setup';
	const [place, setPlace] = useState<Place>({route: first, visit: 0, direct});
	const {route, visit, left} = place;
	const go = (next: Route, change?: Partial<Place>): void =>
		setPlace({...place, route: next, visit: visit + 1, ...change});
	const toMenu = (unfinished = left): void => go({screen: 'menu'}, {direct: false, left: unfinished});
	const resume = (saved: Saved): void => go({screen: 'play', saved}, {left: undefined});
	const play = (match: Match): void => resume({match});

	switch (route.screen) {
		case 'menu':
			return (
				<Menu
					left={left}
					onContinue={resume}
					onGame={game => go({screen: 'setup', game, given: {}})}
					onStats={() => go({screen: 'stats'})}
				/>
			);
		case 'setup':
			return <Setup game={route.game} given={route.given} onStart={play} onBack={toMenu} />;
		case 'play':
			return <Play key={visit} saved={route.saved} direct={place.direct} onPlay={play} onMenu={toMenu} />;
		case 'review':
			return <SavedReview match={route.match} onRetry={play} onBack={toMenu} />;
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
