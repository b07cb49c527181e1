import type {ReactNode} from 'react';
import type {Binding} from '../bindings.js';
import {muted, strong} from '../theme.js';
import {Picture} from './picture.js';

type Labelled = Binding & Required<Pick<Binding, 'label'>>;

const gaps = {roomy: 3, tight: 2};

const widthOf = ({label}: Labelled): number => label.join(' ').length;

function fits(bindings: readonly Labelled[], width: number, gap: number): boolean {
	return bindings.reduce((total, binding) => total + widthOf(binding) + gap, -gap) <= width;
}

/** The bindings that fit a width. The earliest go first, but the main ones only when no other is left. */
function fitting(bindings: readonly Labelled[], width: number): readonly Labelled[] {
	if (fits(bindings, width, gaps.tight)) return bindings;
	const minor = bindings.findIndex(({main}) => !main);
	return fitting(bindings.toSpliced(Math.max(0, minor), 1), width);
}

type KeyBarProps = {readonly bindings: readonly Binding[]; readonly width: number};

/** The bottom line: what the keys do. A click on one does it too. */
export function KeyBar({bindings, width}: KeyBarProps): ReactNode {
	const labelled = bindings.filter((binding): binding is Labelled => binding.label !== undefined);
	const gap = fits(labelled, width, gaps.roomy) ? gaps.roomy : gaps.tight;
	const shown = fitting(labelled, width);
	function click(x: number): void {
		let right = -1;
		for (const binding of shown) {
			right += widthOf(binding) + gap;
			if (x < right) return binding.run?.();
		}
	}

	const texts = shown.map(({label: [key, use]}) => `${strong(key)} ${muted(use)}`);
	return <Picture lines={[texts.join(' '.repeat(gap))]} onClick={({x}) => click(x)} />;
}
