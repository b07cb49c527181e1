import {useEffect} from 'react';
import type {Review} from '../../match/review.js';
import {useServices} from '../services.js';

/** Has a review analyse its match for as long as the component is mounted, and saves what it finds. */
export function useAnalysing(review: Review): void {
	const {store} = useServices();
	useEffect(() => {
		const stop = new AbortController();
		void review
			.skim(stop.signal)
			.then(async () => review.refine(stop.signal))
			.then(() => store.amend(review.annotated()));
		return () => stop.abort();
	}, [review, store]);
}
