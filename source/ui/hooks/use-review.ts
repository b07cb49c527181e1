import {useEffect, useMemo, useSyncExternalStore} from 'react';
import type {Step} from '../../games/game.js';
import type {Match} from '../../match/match.js';
import {Review, type Findings} from '../../match/review.js';
import {useServices} from '../services.js';

/** Analyses a match while `active`, and renders again as each grade arrives. */
export function useReview(match: Match, steps: readonly Step[], active: boolean): [Findings, Review] {
	const {thinker} = useServices();
	const review = useMemo(() => new Review(match, steps), [match, steps]);
	useEffect(() => {
		const stop = new AbortController();
		if (active) void review.run(thinker, stop.signal);
		return () => stop.abort();
	}, [review, thinker, active]);
	return [useSyncExternalStore(review.subscribe, review.snapshot), review];
}
