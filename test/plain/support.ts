import {vi} from 'vitest';
import {range} from '../../source/common/words.js';
import {example} from '../support/matches.js';
import {run} from '../support/run.js';
import {scratch, scratchFile} from '../support/scratch.js';

// With the clock stopped, no search runs out of time on a slow machine.
vi.useFakeTimers({toFake: ['performance']});

/** The file of the worked examples' board. */
export const board = scratchFile(example);

/** A whole game on that board against greedy, which opens with a blunder and wins all the same. */
export const blundered = ['a1', 'b1', 'b3', 'c3', 'a2'];

/** Tries every square in turn until a game is over, whatever the board. */
export function sweepOf(size) {
	const squares = [...'abcde'.slice(0, size)].flatMap(row => range(1, size).map(column => row + column));
	return Array(size * size)
		.fill(squares)
		.flat();
}

/** The options of a run at a terminal, where games are saved. */
export const atTerminal = (folder = scratch()) => ({terminal: true, env: {TERM: 'dumb'}, folder});

/** The same with a screen reader. */
export const listening = () => ({...atTerminal(), env: {INK_SCREEN_READER: 'true'}});

/** What is said in reply to each line. */
export async function replies(command, lines, options) {
	const {out} = await run(command, lines, options);
	const prompt = /^(?:Your [a-z ]+: |Press Enter .*?: |\w+\? \(y\/n\) )\n?/m;
	return out.split(prompt).slice(1, lines.length + 1);
}
