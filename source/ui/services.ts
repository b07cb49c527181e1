import {createContext, useContext, useSyncExternalStore} from 'react';
import type {App, AppSnapshot} from '../app/app.js';
import type {Size, Surface} from '../terminal/surface.js';
import type {Notices} from './notices.js';

/** What the screens work with. */
export type Services = {
	readonly app: App;
	readonly surface: Surface;
	readonly notices: Notices;
	/** The time for one frame of the winner's flourish. */
	readonly frameMs: number;
};

/** Carries the services to the screens. */
export const ServicesContext = createContext(undefined as unknown as Services);

/** The services. */
export function useServices(): Services {
	return useContext(ServicesContext);
}

/** What the app has on show. */
export function useSnapshot(): AppSnapshot {
	const {app} = useServices();
	return useSyncExternalStore(app.subscribe, app.snapshot);
}

/** The size that the app may draw on. */
export function useStage(): Size {
	const {surface} = useServices();
	return useSyncExternalStore(surface.onResize, surface.size);
}
