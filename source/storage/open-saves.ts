import type {DealtMatch} from '../match/match.js';
import type {Entry} from './copies.js';
import {movesText, type SaveRecord} from './record.js';
import type {SaveFile} from './save-folder.js';

/** A save that this run has read or written. */
export type OpenSave = Pick<
	Entry,
	'id' | 'file' | 'order' | 'line' | 'resigned' | 'helpedAt' | 'undoneAt' | 'revision'
> & {
	/** Its fields. Those that a later release added are carried over from here. */
	readonly record: SaveRecord;
	/** The saves that it replaces, which may still be on the disk. */
	readonly replaced: readonly SaveFile[];
};

/** The saves that this run has open, which say what a match's next save replaces. A game may have several copies open. */
export class OpenSaves {
	/** By identity, the last played first. */
	readonly #copies = new Map<string, readonly OpenSave[]>();

	/** Notes a save, in place of any with the same moves, and of the one that it was made from. */
	add(save: OpenSave, previous?: OpenSave): void {
		const same = this.#find(save.id, save.line, save.resigned);
		const others = this.#of(save.id).filter(copy => copy !== same && copy !== previous);
		this.#copies.set(
			save.id,
			[save, ...others].sort((one, another) => another.order - one.order),
		);
	}

	/** The save that has a match's moves. */
	holding({id, moves, resigned}: DealtMatch): OpenSave | undefined {
		return this.#find(id, movesText(moves), resigned);
	}

	/** The unfinished save that a match has gone on from, or else back from by an undo. */
	before({id, moves, assisted, friend}: DealtMatch): OpenSave | undefined {
		const line = movesText(moves);
		const unfinished = this.#of(id).filter(({file}) => file.shelf === 'unfinished');
		const earlier = unfinished.find(copy => line.startsWith(copy.line));
		// A guest's copy of a race has other moves once the host's guesses are on show.
		if (friend?.live) return earlier ?? unfinished[0];
		if (earlier || !assisted) return earlier;
		return unfinished.find(copy => copy.line.startsWith(line));
	}

	#of(id: string): readonly OpenSave[] {
		return this.#copies.get(id) ?? [];
	}

	#find(id: string, line: string, resigned: Entry['resigned']): OpenSave | undefined {
		return this.#of(id).find(copy => copy.line === line && copy.resigned === resigned);
	}
}
