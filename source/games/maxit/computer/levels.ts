import type {Ladder, Level, Strengths} from '../../ladder.js';
import type {Choices} from '../../options.js';
import {measured} from './strengths.js';

/** How a level below the expert plays: how many moves it looks ahead, and by how many points it misjudges a move. */
export type Skill = {readonly depth: number; readonly noise: number};

type MaxitLevel = Level & {readonly style?: Skill};

const opponents: ReadonlyArray<Omit<MaxitLevel, 'rating'>> = [
	{name: 'random', help: 'Takes any legal number.'},
	{name: 'level2', style: {depth: 1, noise: 5}, help: 'Likes large numbers, and often misses the largest.'},
	{name: 'level3', style: {depth: 1, noise: 2.5}, help: 'Takes one of the largest numbers.'},
	{name: 'greedy', help: 'Takes the largest number, whatever it leaves you.'},
	{name: 'level5', style: {depth: 2, noise: 1.5}, help: 'Glances at your reply.'},
	{name: 'level6', style: {depth: 3, noise: 1}, help: 'Looks three moves ahead, and slips a little.'},
	{name: 'smart', style: {depth: 4, noise: 0}, help: 'Looks four moves ahead.'},
	{name: 'level8', style: {depth: 7, noise: 0}, help: 'Looks seven moves ahead.'},
	{name: 'level9', style: {depth: 10, noise: 0}, help: 'Looks ten moves ahead.'},
	{name: 'expert', help: 'The full engine. Says when its play is proven perfect.'},
];

/** The board that sets the scale of the player's rating. */
const usual = measured.standard[5]!;

/** Maxit's opponents, weakest first. */
export const levels: readonly MaxitLevel[] = opponents.map((opponent, index) => ({
	...opponent,
	rating: usual.ratings[index]!,
}));

/** The least time in which the expert plays up to its rating. */
const leastThinkMs = 250;
/** The lead in rating that scores two games in three. */
const clearLead = 120;

/**
 * The levels' strengths on a board, if it tells them apart. One that is too small is played to its end by a short
 * look-ahead, so the sign of that is an expert with no clear lead over the level two below it.
 */
function strengthsOn({rules, size}: Choices): Strengths | undefined {
	const strengths = measured[rules === 'classic' ? 'classic' : 'standard'][Number(size)];
	if (!strengths) return undefined;
	const expertLead = strengths.ratings.at(-1)! - strengths.ratings.at(-3)!;
	return expertLead >= clearLead ? strengths : undefined;
}

/** Maxit's ladder. */
export const ladder: Ladder = {
	levels,
	whyUnrated(choices) {
		const {opponent, start, think} = choices;
		if (opponent === 'human') return 'it is between two people';
		if (opponent === 'bot') return 'a bot has no rating';
		if (start !== 'fair') return 'only fair deals count';
		if (!strengthsOn(choices)) return 'the board is too small to tell the levels apart';
		if (opponent === 'expert' && Number(think) < leastThinkMs) return 'the expert has too little time';
		return undefined;
	},
	strengths: choices => strengthsOn(choices) ?? usual,
};
