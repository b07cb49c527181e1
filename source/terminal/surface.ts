/** A size in character cells. */
export type Size = {readonly columns: number; readonly rows: number};

/** A cell, counted from 0 at the upper left. */
export type Point = {readonly x: number; readonly y: number};

/** What the app needs of a terminal beyond what Ink gives it. Each `on…` returns a way to stop listening. */
export type Surface = {
	/** The part of the window that the app draws on. The same object until it changes. */
	readonly size: () => Size;
	readonly onResize: (listener: () => void) => () => void;
	readonly onClick: (listener: (point: Point) => void) => () => void;
	/** While anything listens, a paste comes to it whole, and not as keys. */
	readonly onPaste: (listener: (text: string) => void) => () => void;
};
