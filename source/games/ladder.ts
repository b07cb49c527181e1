import {opponentOption, type Choices, type Option} from './options.js';

/** One of a game's opponents. */
export type Level = {readonly name: string; readonly rating: number; readonly help: string};

/** A game's opponents in order of strength, and the games against them that are rated. */
export type Ladder = {
	readonly levels: readonly Level[];
	/** Why a game with these choices can't be rated, if that is so. */
	whyUnrated(choices: Choices): string | undefined;
};

/** The choice of opponent that stands for the level nearest to the player's rating. */
export const matched = 'matched';

/** The choice of opponent in a game with a ladder. A level that has a name of its own also goes by its number. */
export function ladderOption(levels: readonly Level[]): Option {
	const help = levels.map(
		({name, rating, help: line}, index) =>
			[name, `Level ${index + 1} of ${levels.length}, rated ${rating}. ${line}`] as const,
	);
	const option = opponentOption({
		[matched]: 'The level that gives you an even game. It starts low, and follows your rating and your form.',
		...Object.fromEntries(help),
	});
	const numbered = (text: string): string | undefined =>
		levels[Number(/^\s*level\s*(\d+)\s*$/i.exec(text)?.[1]) - 1]?.name;
	return {
		...option,
		about: `level1 to level${levels.length}, random, greedy, smart, expert, matched or human`,
		values: option.values.map(value => ({...value, label: value.label.replace(/\d+/, ' $&')})),
		preset: matched,
		read: text => option.read!(numbered(text) ?? text),
	};
}
