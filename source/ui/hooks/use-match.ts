import {setTimeout as sleep} from 'node:timers/promises';
import {useEffect, useState, useSyncExternalStore} from 'react';
import {Controller, type Table} from '../../match/controller.js';
import type {Saved} from '../../storage/store.js';
import {useServices} from '../services.js';

/** Runs a match for as long as the component is mounted, and saves each move. */
export function useMatch(saved: Saved): [Table, Controller] {
	const {thinker, store, pace} = useServices();
	const [controller] = useState(
		() =>
			new Controller(saved.match, {
				thinker,
				save: (match, view) => store.save(saved, match, view),
				pause: async () => sleep(pace.reply),
			}),
	);
	useEffect(() => {
		controller.start();
		return () => controller.stop();
	}, [controller]);
	return [useSyncExternalStore(controller.subscribe, controller.snapshot), controller];
}
