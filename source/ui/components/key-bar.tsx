import type {ReactNode} from 'react';
import {muted, strong} from '../theme.js';
import {Picture} from './picture.js';

/** Something that a screen does for a key, or for a click on its name in the key bar. */
export type Action = {
	/** The keys that run it, by the names of `useKeys`. */
	readonly keys: readonly string[];
	/** The key as the bar shows it, and what it does. Without it, the bar does not show the action. */
	readonly label?: readonly [key: string, use: string];
	/** Dropped from the bar only after the others, where the window is too narrow for all. */
	readonly vital?: boolean;
	readonly run?: () => void;
};

/** The actions of a question of yes or no. `done` follows either answer. */
export function confirming(yes: () => void, done: () => void): Action[] {
	const run = (): void => {
		yes();
		done();
	};

	return [
		{keys: ['y'], label: ['y', 'yes'], vital: true, run},
		{keys: ['n', 'escape'], label: ['n', 'no'], vital: true, run: done},
	];
}

type Labelled = Action & {label: NonNullable<Action['label']>};

const widthOf = ({label}: Labelled): number => label.join(' ').length;

/** The actions that fit a width with this gap between them. The earliest are dropped first. */
function fitting(actions: Labelled[], width: number, gap: number): Labelled[] {
	if (actions.reduce((total, action) => total + widthOf(action) + gap, -gap) <= width) return actions;
	const dropped = Math.max(
		0,
		actions.findIndex(({vital}) => !vital),
	);
	return fitting(actions.toSpliced(dropped, 1), width, gap);
}

/** The bottom line: what the keys do. */
export function KeyBar({
	actions,
	width,
}: {
	readonly actions: readonly Action[];
	readonly width: number;
}): ReactNode {
	const labelled = actions.filter((action): action is Labelled => action.label !== undefined);
	const gap = fitting(labelled, width, 3) === labelled ? 3 : 2;
	const shown = fitting(labelled, width, gap);
	return (
		<Picture
			lines={[shown.map(({label: [key, use]}) => `${strong(key)} ${muted(use)}`).join(' '.repeat(gap))]}
			onClick={({x}) => {
				let right = -1;
				shown.find(action => x < (right += widthOf(action) + gap))!.run?.();
			}}
		/>
	);
}
