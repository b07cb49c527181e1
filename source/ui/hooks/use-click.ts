import type {DOMElement} from 'ink';
import {useLayoutEffect, useRef, type RefObject} from 'react';
import type {Point} from '../../terminal/surface.js';
import {useServices} from '../services.js';

function within(box: DOMElement, point: Point): Point | undefined {
	let {x, y} = point;
	for (let node: DOMElement | undefined = box; node; node = node.parentNode) {
		x -= node.yogaNode!.getComputedLeft();
		y -= node.yogaNode!.getComputedTop();
	}

	const {width, height} = box.yogaNode!.getComputedLayout();
	return x >= 0 && y >= 0 && x < width && y < height ? {x, y} : undefined;
}

/** A ref for a `Box`. Clicks on the box call back with a point counted from its upper left corner. */
export function useClick(onClick: ((point: Point) => void) | undefined): RefObject<DOMElement | null> {
	const {surface} = useServices();
	const box = useRef<DOMElement>(null);
	useLayoutEffect(() =>
		surface.onClick(point => {
			// The box may be gone: an earlier listener to the same click can have closed the app.
			const inside = box.current && within(box.current, point);
			if (inside) onClick?.(inside);
		}),
	);
	return box;
}
