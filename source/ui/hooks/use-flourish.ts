import {useEffect, useState} from 'react';
import {useServices} from '../services.js';

const frames = 16;

/** Once `playing`, climbs from 0 to 1 a frame at a time and stays there. Undefined until then. */
export function useFlourish(playing: boolean): number | undefined {
	const {frameMs} = useServices();
	const [frame, setFrame] = useState(0);
	useEffect(() => {
		if (!playing) setFrame(0);
		if (!playing || frame === frames) return undefined;
		const timer = setTimeout(() => setFrame(frame + 1), frameMs);
		return () => clearTimeout(timer);
	}, [playing, frame, frameMs]);
	return playing ? frame / frames : undefined;
}
