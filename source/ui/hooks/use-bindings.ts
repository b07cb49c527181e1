import {useEffect} from 'react';
import type {Action} from '../../app/action.js';
import {bindingOf, type Binding} from '../bindings.js';
import {useServices, useSnapshot} from '../services.js';
import {isCharacter, useKeys} from './use-keys.js';

/** Text that is being entered. Letters are then text, so these are all the keys there are. */
export type Typing = {
	readonly bindings: readonly Binding[];
	readonly onKey: (key: string) => void;
	readonly onPaste?: (text: string) => void;
};

/** How a screen takes keys, beside the app's actions. */
export type KeyHandling = {
	/** The screen's own keys. They come before the actions, on the bar too. */
	readonly bindings?: readonly Binding[];
	/** Runs an action in the screen's own way, if it returns a function: with what the cursor is on, for one. */
	readonly runner?: (action: Action) => (() => void) | undefined;
	/** Gets each key first, and says whether it took it. */
	readonly claim?: (key: string) => boolean;
	/** Takes the keys that nothing else has. */
	readonly onKey?: (key: string) => void;
	readonly typing?: Typing;
};

/** Binds the app's actions and a screen's own keys, and returns what is bound. In a `cramped` window only q works. */
export function useBindings(handling: KeyHandling, cramped: boolean): readonly Binding[] {
	const {app, notices, surface} = useServices();
	const {actions, screen, overlay} = useSnapshot();
	const {bindings: own = [], runner, claim, onKey} = handling;
	const typing = cramped ? undefined : handling.typing;
	const bound = actions.map(action => bindingOf(action, runner?.(action) ?? (() => app.run(action))));
	// An action whose keys the screen has all taken for now must not be on the bar.
	const ownKeys = new Set(own.flatMap(({keys}) => keys));
	const reachable = bound.filter(({keys}) => !new Set(keys).isSubsetOf(ownKeys));
	const bindings = typing?.bindings ?? [...own, ...reachable];

	useEffect(() => surface.onClick(() => notices.dismiss()), [surface, notices]);
	const paste = typing?.onPaste ?? (overlay ? undefined : screen.paste);
	useEffect(() => paste && surface.onPaste(text => app.attempt(() => paste(text))), [app, surface, paste]);
	useKeys((key, typed) => {
		if (cramped && key !== 'q') return;
		notices.dismiss();
		if (!cramped && !typing && claim?.(key)) return;
		const binding = bindings.find(({keys}) => keys.includes(key));
		if (binding) binding.run!();
		else if (typing) typing.onKey(isCharacter(key) ? typed : key);
		else onKey?.(key);
	});
	return bindings;
}
