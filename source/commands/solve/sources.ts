import type {Readable} from 'node:stream';
import type {Game} from '../../games/game.js';
import type {Choices} from '../../games/options.js';
import {Refusal, within} from '../../common/refusal.js';
import {startsAsJson} from '../../common/schemas.js';
import {parsePosition} from '../../games/registry.js';
import {printable} from '../../common/words.js';
import {replay} from '../../match/match.js';
import {checkLength, fileText, largestUserFile, streamText} from '../../storage/user-file.js';
import type {Arguments} from '../arguments.js';
import {dealer, type DealerServices} from '../../app/dealer.js';

/** A position, and the name of the file that it came from. */
export type Source = {readonly game: Game; readonly view: unknown; readonly name?: string};

/** What the command line says of the positions. */
export type Wanted = Omit<DealerServices, 'readFile'> & {readonly game: Game; readonly choices: Choices};

const standardInput = 'stdin';

function positionOn(line: string): Source {
	if (line.length > largestUserFile) throw new Refusal('it is over 64 KiB, far too long for a position.');
	let data: unknown;
	try {
		data = JSON.parse(line.trim());
	} catch {
		throw new Refusal('Not a position: write each as one line of JSON.');
	}

	return parsePosition(data);
}

/** The start of a deal: from a board file's text, or else from the seed. */
export async function dealt({game, choices, ...runtime}: Wanted, name?: string, text = ''): Promise<Source> {
	const match = await dealer(choices.seed, {...runtime, readFile: () => text})(game, {
		...choices,
		board: name,
	});
	return {game, view: replay(match).view, name: name && printable(name)};
}

async function boardIn(wanted: Wanted, name: string, text: string): Promise<Source> {
	const takesBoard = wanted.game.options.some(option => option.name === 'board');
	if (takesBoard) return dealt(wanted, name, text);
	throw new Refusal(`${printable(name)}: this is no position of ${wanted.game.title}; write it as JSON.`);
}

/** The board in a text that comes in pieces; or any number of positions, each as soon as its line is whole. */
async function* sourcesIn(
	wanted: Wanted,
	name: string,
	pieces: Iterable<string> | AsyncIterable<string>,
): AsyncGenerator<Source> {
	let unread = '';
	let holdsPositions = false;
	let lineNumber = 0;

	function* positionsOn(lines: readonly string[]): Generator<Source> {
		for (const line of lines) {
			lineNumber++;
			const place = `${printable(name)}, line ${lineNumber}`;
			const isBlank = line.trim() === '' && line.length <= largestUserFile;
			if (!isBlank) yield {...within(place, () => positionOn(line)), name: place};
		}
	}

	for await (const piece of pieces) {
		unread += piece;
		holdsPositions ||= startsAsJson(unread);
		if (!holdsPositions) {
			checkLength(unread, name);
			continue;
		}

		const lines = unread.split('\n');
		unread = lines.pop()!;
		yield* positionsOn(lines);
		// A line that is too long already is refused below, with no wait for an end that may never come.
		if (unread.length > largestUserFile) break;
	}

	if (holdsPositions) yield* positionsOn([unread]);
	else yield await boardIn(wanted, name, unread);
}

/** A source's position after the flags that change it, such as `--moves`. Throws a `Refusal` unless it has a move to make. */
export function setUp(source: Source, flags: Arguments['flags']): Source {
	const {game, view, name} = source;
	const viewOf = (): unknown => {
		if (game.turn(view) === undefined) throw new Refusal('The game is over, so there is no move to make.');
		return game.solver.setUp(view, flag => flags.get(flag) ?? []);
	};

	return {...source, view: name === undefined ? viewOf() : within(name, viewOf)};
}

/** The board in a file, or its positions. */
export async function inFile(wanted: Wanted, file: string): Promise<Source[]> {
	const sources = [];
	for await (const source of sourcesIn(wanted, file, fileText(file))) sources.push(source);
	return sources;
}

/** The board on a stream; or its positions, each as soon as its line is whole, so that a script can converse. */
export function onStream(wanted: Wanted, input: Readable): AsyncGenerator<Source> {
	return sourcesIn(wanted, standardInput, streamText(input));
}
