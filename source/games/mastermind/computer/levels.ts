import type {Ladder, Level} from '../../ladder.js';

/**
 * How a level below the expert guesses. It heeds the last clue, and each older one so many times in a hundred. It
 * then thinks of so many codes that fit those clues, and takes the one that splits them best.
 */
export type Skill = {readonly heeds: number; readonly tries: number};

/** Mastermind's rivals, weakest first. `npm run bench -- rivals` measures their ratings. */
export const levels: ReadonlyArray<Level & {readonly style?: Skill}> = [
	{name: 'level1', rating: 1000, style: {heeds: 28, tries: 1}, help: 'Minds little but the last clue.'},
	{name: 'level2', rating: 1100, style: {heeds: 46, tries: 1}, help: 'Forgets half of the older clues.'},
	{name: 'level3', rating: 1165, style: {heeds: 62, tries: 1}, help: 'Often overlooks an older clue.'},
	{name: 'level4', rating: 1215, style: {heeds: 77, tries: 1}, help: 'Sometimes overlooks an older clue.'},
	{name: 'level5', rating: 1265, style: {heeds: 90, tries: 1}, help: 'Seldom overlooks a clue.'},
	{
		name: 'level6',
		rating: 1315,
		style: {heeds: 98, tries: 2},
		help: 'Hardly ever overlooks a clue, and thinks twice.',
	},
	{name: 'expert', rating: 1365, help: 'The full engine.'},
];

const usualShape = {pegs: '4', colours: '6', feedback: 'counts', repeats: 'yes', guesses: '10'};

/** Mastermind's ladder. */
export const ladder: Ladder = {
	levels,
	whyUnrated(choices) {
		const {opponent} = choices;
		if (opponent === 'human') return 'it is between two people';
		if (opponent === undefined || opponent === 'none') return 'there is no rival';
		const isUsual = Object.entries(usualShape).every(([name, value]) => choices[name] === value);
		return isUsual ? undefined : 'only the usual 4 pegs, 6 colours and 10 guesses count';
	},
};
