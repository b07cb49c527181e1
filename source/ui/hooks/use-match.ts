import {setTimeout as sleep} from 'node:timers/promises';
import {useEffect, useState, useSyncExternalStore} from 'react';
import {Controller, type MatchSnapshot} from '../../match/controller.js';
import type {Match} from '../../match/match.js';
import {useServices} from '../services.js';

/** Runs a match for as long as the component is mounted, and saves each move. */
export function useMatch(first: Match, judged = false): [MatchSnapshot, Controller] {
	const {engine, store, pace, botFor} = useServices();
	const [controller] = useState(
		() =>
			new Controller(first, {
				engine,
				save: (match, result) => store.save(match, result),
				counts: true,
				judged,
				bot: botFor(first),
				pause: async () => sleep(pace.reply),
			}),
	);
	useEffect(() => {
		controller.start();
		return () => controller.stop();
	}, [controller]);
	return [useSyncExternalStore(controller.subscribe, controller.snapshot), controller];
}
