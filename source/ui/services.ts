import {createContext, useContext, useSyncExternalStore} from 'react';
import type {DealMatch, Match} from '../match/match.js';
import type {Opponent} from '../match/players.js';
import type {EngineClient} from '../match/engine-client.js';
import type {Store} from '../storage/store.js';
import type {Size, Surface} from '../terminal/surface.js';
import type {Notices} from './notices.js';

/** What the screens work with. */
export type Services = {
	readonly surface: Surface;
	readonly store: Store;
	readonly engine: EngineClient;
	readonly notices: Notices;
	readonly deal: DealMatch;
	/** Whether the command line gave the seed that the deals follow from. */
	readonly seeded: boolean;
	/** The bot that a match needs, if any. Throws a `Refusal` if the command line named none. */
	readonly botFor: (match: Match) => Opponent | undefined;
	/** Lines to print after the screen is given back, by what they are about. */
	readonly farewell: Map<string, readonly string[]>;
	/** Rings the bell, if the player asked for sound. */
	readonly ring: () => void;
	/** In milliseconds: the least wait for the computer's move, and one frame of the flourish. */
	readonly pace: {readonly reply: number; readonly frame: number};
};

/** Carries the services to the screens. */
export const ServicesContext = createContext(undefined as unknown as Services);

/** The services. */
export function useServices(): Services {
	return useContext(ServicesContext);
}

/** The size that the app may draw on. */
export function useStage(): Size {
	const {surface} = useServices();
	return useSyncExternalStore(surface.onResize, surface.size);
}
