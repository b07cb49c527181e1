import {capitalised, listed} from '../common/words.js';
import {opponentOption, type Choices, type Option} from './options.js';

/** One of a game's opponents. Its rating is that of the usual game, and is on the same scale as the player's. */
export type Level = {readonly name: string; readonly rating: number; readonly help: string};

/** How the levels compare in one variant of a game. Each list has a value for each level. */
export type Strengths = {
	/** Elo ratings, which never fall from one level to the next. Only their differences matter. */
	readonly ratings: readonly number[];
	/** What moving first adds to a rating. */
	readonly firstMove: number;
	/** In a game with a margin: the scale of its logistic distribution, when a level plays itself. */
	readonly spreads?: readonly number[];
};

/** A game's opponents in order of strength, and the games against them that are rated. */
export type Ladder = {
	readonly levels: readonly Level[];
	/** Why a game with these choices can't be rated, if that is so. */
	whyUnrated(choices: Choices): string | undefined;
	/** How the levels compare under these choices. Without it, their usual ratings hold, from either seat. */
	strengths?(choices: Choices): Strengths;
};

/** The choice of opponent that stands for the level that gives the player an even game. */
export const matched = 'matched';

/** The choice of `first` by which the player opens, but takes turns to in rated games against Matched. */
export const automatic = 'auto';

const hasOwnName = ({name}: Level): boolean => !/^level\d+$/.test(name);

function labelOf(level: Level, index: number): string {
	const numbered = `Level ${index + 1}`;
	return hasOwnName(level) ? `${numbered} · ${capitalised(level.name)}` : numbered;
}

/** The choice of opponent in a game with a ladder. A level that has a name of its own also goes by its number. */
export function ladderOption(levels: readonly Level[]): Option {
	const helps = levels.map(({name, rating, help}) => [name, `Rated ${rating}. ${help}`] as const);
	const option = opponentOption({
		[matched]: 'The level that gives you an even game. It starts low, and follows your rating and your form.',
		...Object.fromEntries(helps),
	});
	const labels = new Map(levels.map((level, index) => [level.name, labelOf(level, index)]));
	const ownNames = levels.filter(hasOwnName).map(({name}) => name);

	function read(text: string): string {
		const number = Number(/^\s*level\s*(\d+)\s*$/i.exec(text)?.[1]);
		return option.read!(levels[number - 1]?.name ?? text);
	}

	return {
		...option,
		about: listed([`level1 to level${levels.length}`, ...ownNames, matched, 'human']),
		values: option.values.map(value => ({...value, label: labels.get(value.value) ?? value.label})),
		preset: matched,
		read,
	};
}
