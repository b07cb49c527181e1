import {newSeed} from '../common/random.js';
import {refuse} from '../common/refusal.js';
import {listed, quoted} from '../common/words.js';
import type {Game} from '../games/game.js';
import {sizeFault} from '../games/maxit/deal.js';
import {maxit} from '../games/maxit/index.js';
import type {MaxitPosition} from '../games/maxit/json.js';
import type {Choices} from '../games/options.js';
import {findGame, games} from '../games/registry.js';
import type {EngineClient} from '../match/engine-client.js';
import {balanced, dealOf} from '../match/match.js';
import type {Positions} from './positions.js';

/** The settings of a deal of Maxit. */
export type MaxitDealOptions = {
	/** From 2 to 10. */
	size?: number;
	rules?: 'standard' | 'classic';
	/** `fair`, `anywhere`, `random`, or a square such as `b2`. */
	start?: string;
	seed?: string | number;
};

/** The settings of a deal of Mastermind. */
export type MastermindDealOptions = {
	pegs?: number;
	colours?: number;
	repeats?: boolean;
	feedback?: 'counts' | 'pegs';
	guesses?: number;
	seed?: string | number;
};

/** Every game of tic-tac-toe starts alike, whatever the seed. */
export type TicTacToeDealOptions = {seed?: string | number};

/** A deal's settings, by the names of the command line's flags, and its `seed`. */
export type DealOptions<Id extends keyof Positions = keyof Positions> = {
	maxit: MaxitDealOptions;
	mastermind: MastermindDealOptions;
	tictactoe: TicTacToeDealOptions;
}[Id];

/** How to read a board. The seed places the marker on a classic board that has none. */
export type BoardOptions = Omit<MaxitDealOptions, 'start'>;

type Settings = Readonly<Record<string, string | number | boolean | undefined>>;

/** A setting as the command line spells it. */
function flagText(value: string | number | boolean): string {
	if (typeof value === 'boolean') return value ? 'yes' : 'no';
	return String(value);
}

function choicesOf(game: Game, settings: Settings): Choices {
	const known = game.options.filter(({once}) => !once).map(({name}) => name);
	const choices: Record<string, string> = {};
	for (const [name, value] of Object.entries(settings)) {
		if (value === undefined) continue;
		if (!known.includes(name))
			refuse(`${quoted(name)} is no setting of ${game.title}; use ${listed(known)}.`);
		choices[name] = flagText(value);
	}

	// The command line plays on at its usual size, with a notice. A program would not see one.
	const fault = sizeFault(choices.size);
	if (fault !== undefined) refuse(`${fault}.`);
	return choices;
}

/** Deals a first position as the command line would. */
export async function dealWith<Id extends keyof Positions>(
	engine: EngineClient,
	id: Id,
	{seed = newSeed(), ...settings}: Settings,
): Promise<Positions[Id]> {
	const game = findGame(String(id));
	if (!game) refuse(`${quoted(String(id))} is no game; use ${listed(games.map(one => one.id))}.`);
	const first = dealOf(game, choicesOf(game, settings), String(seed));
	const {setup} = await balanced(game, first, String(seed), engine);
	return game.position.format(game.view(game.start(setup))) as Positions[Id];
}

/** The first position of a board of Maxit, from any text that `--board` would take as a file. Throws if it is none. */
export function readBoard(text: string, {seed = newSeed(), ...settings}: BoardOptions = {}): MaxitPosition {
	const choices = {...choicesOf(maxit, settings), board: 'The board'};
	// The one notice is that a position's scores are left out, which the docs say.
	const {setup} = dealOf(maxit, choices, String(seed), {
		readFile: () => String(text),
		notify: () => undefined,
	});
	const game: Game = maxit;
	return game.position.format(game.view(game.start(setup))) as MaxitPosition;
}
