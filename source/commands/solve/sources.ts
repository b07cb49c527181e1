import {Readable} from 'node:stream';
import type {Game} from '../../games/game.js';
import type {Choices} from '../../games/options.js';
import {Refusal, within} from '../../common/refusal.js';
import {parsePosition} from '../../games/registry.js';
import {printable} from '../../common/words.js';
import {replay} from '../../match/match.js';
import {linesOf} from '../../plain/dialogue.js';
import {largestUserFile, readUserFile, userText} from '../../storage/user-file.js';
import type {Arguments} from '../arguments.js';
import {dealer, type DealerHost} from '../../app/dealer.js';

/** A position, and the name of the file that it came from. */
export type Source = {readonly game: Game; readonly view: unknown; readonly name?: string};

/** What the command line says of the positions. */
export type Wanted = Omit<DealerHost, 'readFile'> & {readonly game: Game; readonly choices: Choices};

const standardInput = 'stdin';
// A board may start with a brace too, but not with a field's name.
const startsAsJson = /^\s*\{\s*"[a-z]/i;

function positionOn(line: string, name: string): Source {
	return within(name, () => {
		if (line.length > largestUserFile) throw new Refusal('it is over 64 KiB, far too long for a position.');
		let data: unknown;
		try {
			data = JSON.parse(line.trim());
		} catch {
			throw new Refusal('Not a position: write each as one line of JSON.');
		}

		return {...parsePosition(data), name};
	});
}

/** The start of a deal: from a board file's text, or else from the seed. */
export async function dealt({game, choices, ...host}: Wanted, name?: string, text = ''): Promise<Source> {
	const match = await dealer(choices.seed, {...host, readFile: () => text})(game, {...choices, board: name});
	return {game, view: replay(match).view, name: name && printable(name)};
}

async function inText(wanted: Wanted, name: string, text: string): Promise<Source[]> {
	if (!startsAsJson.test(text)) {
		if (wanted.game.options.some(option => option.name === 'board')) return [await dealt(wanted, name, text)];
		throw new Refusal(`${printable(name)}: this is no position of ${wanted.game.title}; write it as JSON.`);
	}

	return text
		.split('\n')
		.flatMap((line, index) =>
			line.trim() ? [positionOn(line, `${printable(name)}, line ${index + 1}`)] : [],
		);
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
	return inText(wanted, file, readUserFile(file));
}

/** The board on a stream; or its positions, each as soon as its line is whole, so that a script can converse. */
export async function* onStream(wanted: Wanted, input: Readable): AsyncGenerator<Source> {
	const chunks = input[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer>;
	let start = Buffer.alloc(0);
	const text = (): string => within(standardInput, () => userText(start));
	for (let next; !startsAsJson.test(start.toString().trim()); start = Buffer.concat([start, next.value])) {
		next = start.length > largestUserFile ? undefined : await chunks.next();
		if (next?.done !== false) return yield* await inText(wanted, standardInput, text());
	}

	async function* whole(): AsyncGenerator<Buffer> {
		yield start;
		yield* chunks;
	}

	let number = 0;
	for await (const line of linesOf(Readable.from(whole(), {objectMode: false}), largestUserFile)) {
		number++;
		if (line.trim()) yield positionOn(line, `${standardInput}, line ${number}`);
	}
}
