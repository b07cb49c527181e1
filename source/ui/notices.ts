import {Observable} from '../common/observable.js';

/** The latest notice from outside the screens, such as a failed save. It shows until the next key or click. */
export class Notices extends Observable<{text: string | undefined}> {
	constructor() {
		super({text: undefined});
	}

	show(text: string): void {
		// A notice can arise while a screen renders, when React must not be told of changes.
		queueMicrotask(() => this.update({text}));
	}

	dismiss(): void {
		if (this.snapshot().text !== undefined) this.update({text: undefined});
	}
}
