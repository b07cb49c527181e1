import {useEffect} from 'react';
import type {Review} from '../../match/review.js';

/** Has a review analyse its match for as long as the component is mounted: a quick look, and if `deep` a long one. */
export function useAnalysing(review: Review | undefined, deep: boolean): void {
	useEffect(() => {
		const stop = new AbortController();
		void review?.skim(stop.signal).then(async () => deep && review.refine(stop.signal));
		return () => stop.abort();
	}, [review, deep]);
}
