import {useEffect, useMemo, useSyncExternalStore} from 'react';
import {Conclusion} from '../../app/conclusion.js';
import type {Controller} from '../../match/controller.js';
import {useServices} from '../services.js';

const nothing = {subscribe: () => () => undefined, snapshot: () => undefined};

/** Once a match is over, finds its rating, its par and, while `grading`, its grades. */
export function useConclusion(
	controller: Controller,
	grading: boolean,
): [Conclusion, ReturnType<Conclusion['snapshot']>] | [undefined, undefined] {
	const {engine, store} = useServices();
	const over = controller.snapshot().result !== undefined;
	const conclusion = useMemo(
		() =>
			over
				? new Conclusion(
						controller.snapshot() as ConstructorParameters<typeof Conclusion>[0],
						engine,
						store.failing ? undefined : store,
					)
				: undefined,
		[over, controller, engine, store],
	);
	useEffect(() => {
		const stop = new AbortController();
		void conclusion?.settle(stop.signal).then(async () => grading && conclusion.grade(stop.signal));
		return () => stop.abort();
	}, [conclusion, grading]);
	const {subscribe, snapshot} = conclusion ?? nothing;
	const ending = useSyncExternalStore(subscribe, snapshot);
	return conclusion && ending ? [conclusion, ending] : [undefined, undefined];
}
