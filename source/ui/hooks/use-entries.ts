import {useEffect, useState} from 'react';
import type {Entry} from '../../storage/catalogue.js';
import {useServices} from '../services.js';

/** Every saved match, once they have been read after the first frame; and a way to read them again. */
export function useEntries(wanted = true): [readonly Entry[] | undefined, () => void] {
	const {store} = useServices();
	const [entries, setEntries] = useState<readonly Entry[]>();
	const read = (): void => void store.entries().then(setEntries);
	useEffect(() => void (wanted && read()), [store, wanted]);
	return [entries, read];
}
