import {attempt, Refusal} from '../common/refusal.js';
import type {Game} from './game.js';
import {matched} from './ladder.js';
import {readOption, type Option} from './options.js';
import {occupantOf} from './seats.js';

function opponentOptionOf({options}: Game): Option {
	return options.find(({name}) => name === 'opponent')!;
}

/** The names of a game's levels, as `Computer.choose` takes them. */
export function levelsOf(game: Game): string[] {
	const opponents = opponentOptionOf(game).values.map(({value}) => value);
	// Matched stands for a different level for each player.
	return opponents.filter(value => occupantOf(value).kind === 'level' && ![matched, 'none'].includes(value));
}

/** The level that a word stands for, if any. */
export function levelNamed(game: Game, word: string): string | undefined {
	const level = attempt(() => readOption(opponentOptionOf(game), word));
	if (level instanceof Refusal || !levelsOf(game).includes(level)) return undefined;
	return level;
}
