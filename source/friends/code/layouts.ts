// How each game goes into version 1 of a game code. People keep their codes, so no list or number here may change.
import {range} from '../../common/words.js';
import type {Game} from '../../games/game.js';
import type {Shape} from '../../games/mastermind/code.js';
import {mastermind} from '../../games/mastermind/index.js';
import {shapeOf} from '../../games/mastermind/options.js';
import type {MastermindSetup, MastermindState} from '../../games/mastermind/rules.js';
import {maxit} from '../../games/maxit/index.js';
import type {Position} from '../../games/maxit/position.js';
import type {Choices} from '../../games/options.js';
import {ticTacToe} from '../../games/tic-tac-toe/index.js';
import type {Packer, Unpacker} from '../packing.js';
import {sharedBoard} from '../received.js';

/** One game's part of a code. */
export type CodeLayout<Setup = unknown, View = unknown> = {
	readonly game: Game;
	/** Each setting with its usual values. Any other value is spelled out. */
	readonly choices: Readonly<Record<string, readonly string[]>>;
	packSetup(packer: Packer, setup: Setup): void;
	unpackSetup(unpacker: Unpacker, choices: Choices): Setup;
	packMove(packer: Packer, view: View, move: string): void;
	unpackMove(unpacker: Unpacker, view: View): string;
};

const numbers = (first: number, last: number): string[] => range(first, last).map(String);
const levels = (last: number): string[] => range(1, last).map(level => `level${level}`);
const namedOpponents = ['human', 'random', 'greedy', 'smart', 'expert'];

/** A move as its place among the legal ones, in alphabetical order. */
function listedMoves(game: Game): Pick<CodeLayout, 'packMove' | 'unpackMove'> {
	return {
		packMove: (packer, view, move) => packer.oneOf(move, game.legalMoves!(view).toSorted()),
		unpackMove: (unpacker, view) => unpacker.oneOf(game.legalMoves!(view).toSorted()),
	};
}

const sizes = range(2, 10);
const tileNumbers = range(-999, 999);

const maxitLayout: CodeLayout<Position> = {
	game: maxit,
	choices: {
		opponent: [...namedOpponents, ...levels(9)],
		size: numbers(2, 10),
		board: [sharedBoard],
		rules: ['standard', 'classic'],
		first: ['human', 'computer'],
		start: ['fair', 'anywhere', 'random'],
		think: ['1000'],
	},
	packSetup(packer, {size, cells, current}) {
		const tiles = cells.filter(cell => cell !== null);
		const [least, most] = [Math.min(...tiles), Math.max(...tiles)];
		packer.oneOf(size, sizes);
		packer.oneOf(least, tileNumbers);
		packer.oneOf(most, range(least, 999));
		const values = [null, ...range(least, most)];
		for (const cell of cells) packer.oneOf(cell, values);
		packer.oneOf(current, [null, ...cells.keys()]);
	},
	unpackSetup(unpacker, {rules}) {
		const size = unpacker.oneOf(sizes);
		const least = unpacker.oneOf(tileNumbers);
		const most = unpacker.oneOf(range(least, 999));
		const values = [null, ...range(least, most)];
		const cells = Array.from({length: size * size}, () => unpacker.oneOf(values));
		const current = unpacker.oneOf([null, ...cells.keys()]);
		return {size, cells, current, reach: rules === 'classic' ? 'row' : 'both'};
	},
	...listedMoves(maxit),
};

const paletteOf = ({colours}: Shape): string => '1234567890'.slice(0, colours);
const packPegs = (packer: Packer, shape: Shape, code: string): void =>
	packer.characters(code, paletteOf(shape));
const unpackPegs = (unpacker: Unpacker, shape: Shape): string =>
	unpacker.characters(shape.pegs, paletteOf(shape));

const raceKinds = ['none', 'run', 'secret', 'apart'] as const;
const runLengths = 16;

const mastermindLayout: CodeLayout<MastermindSetup, MastermindState> = {
	game: mastermind,
	choices: {
		breaker: ['human'],
		opponent: [...namedOpponents, ...levels(6)],
		pegs: numbers(3, 6),
		colours: numbers(3, 10),
		feedback: ['counts', 'pegs'],
		repeats: ['yes', 'no'],
		guesses: numbers(4, 15),
		think: ['1000'],
	},
	packSetup(packer, {shape, secret, race}) {
		packPegs(packer, shape, secret!);
		if (!race) {
			packer.oneOf('none', raceKinds);
		} else if ('run' in race) {
			packer.oneOf('run', raceKinds);
			packer.number(race.run.length, runLengths);
			for (const guess of race.run) packPegs(packer, shape, guess);
		} else if ('secret' in race) {
			packer.oneOf('secret', raceKinds);
			packPegs(packer, shape, race.secret);
		} else {
			packer.oneOf('apart', raceKinds);
		}
	},
	unpackSetup(unpacker, choices) {
		const shape = shapeOf(choices);
		const setup = {shape, guesses: Number(choices.guesses), secret: unpackPegs(unpacker, shape)};
		const kind = unpacker.oneOf(raceKinds);
		if (kind === 'none') return setup;
		if (kind === 'apart') return {...setup, race: {apart: true}};
		if (kind === 'secret') return {...setup, race: {secret: unpackPegs(unpacker, shape)}};
		const length = unpacker.number(runLengths);
		return {...setup, race: {run: Array.from({length}, () => unpackPegs(unpacker, shape))}};
	},
	packMove: (packer, {shape}, move) => packPegs(packer, shape, move),
	unpackMove: (unpacker, {shape}) => unpackPegs(unpacker, shape),
};

const ticTacToeLayout: CodeLayout<null> = {
	game: ticTacToe,
	choices: {'play-as': ['x', 'o'], opponent: namedOpponents},
	packSetup: () => undefined,
	unpackSetup: () => null,
	...listedMoves(ticTacToe),
};

/** The layouts, by the number that a code gives its game. */
export const layouts: readonly CodeLayout[] = [maxitLayout, mastermindLayout, ticTacToeLayout];
