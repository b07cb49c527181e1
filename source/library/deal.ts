import {newSeed} from '../common/random.js';
import {Refusal} from '../common/refusal.js';
import {listed, quoted} from '../common/words.js';
import type {Game} from '../games/game.js';
import {sizeFault} from '../games/maxit/deal.js';
import type {Choices} from '../games/options.js';
import {findGame, games} from '../games/registry.js';
import type {EngineClient} from '../match/engine-client.js';
import {balanced, dealOf} from '../match/match.js';
import type {Positions} from './positions.js';

/** A deal's settings, by the names of the command line's flags, and its `seed`. */
export type DealOptions = Readonly<Record<string, string | number | boolean | undefined>>;

function refuse(message: string): never {
	throw new Refusal(message);
}

/** A setting as the command line spells it. */
function flagText(value: string | number | boolean): string {
	if (typeof value === 'boolean') return value ? 'yes' : 'no';
	return String(value);
}

function choicesOf(game: Game, settings: DealOptions): Choices {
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
	{seed = newSeed(), ...settings}: DealOptions,
): Promise<Positions[Id]> {
	const game = findGame(String(id));
	if (!game) refuse(`${quoted(String(id))} is no game; use ${listed(games.map(one => one.id))}.`);
	const first = dealOf(game, choicesOf(game, settings), String(seed), {readFile: refuse, notify: refuse});
	const {setup} = await balanced(game, first, String(seed), engine);
	return game.position.format(game.view(game.start(setup))) as Positions[Id];
}
