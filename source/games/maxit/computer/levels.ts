import type {Ladder, Level} from '../../ladder.js';

/** How a level below the expert plays: how many moves it looks ahead, and by how many points it misjudges a move. */
export type Style = {readonly depth: number; readonly noise: number};

/** Maxit's opponents, weakest first. `npm run bench -- ladder` measures their ratings. */
export const levels: ReadonlyArray<Level & {readonly style?: Style}> = [
	{name: 'random', rating: 80, help: 'Takes any legal number.'},
	{
		name: 'level2',
		rating: 850,
		style: {depth: 1, noise: 5},
		help: 'Likes large numbers, and often misses the largest.',
	},
	{name: 'level3', rating: 1050, style: {depth: 1, noise: 2.5}, help: 'Takes one of the largest numbers.'},
	{name: 'greedy', rating: 1200, help: 'Takes the largest number, whatever it leaves you.'},
	{name: 'level5', rating: 1350, style: {depth: 2, noise: 1.5}, help: 'Glances at your reply.'},
	{
		name: 'level6',
		rating: 1460,
		style: {depth: 3, noise: 1},
		help: 'Looks three moves ahead, and slips a little.',
	},
	{name: 'smart', rating: 1580, style: {depth: 4, noise: 0}, help: 'Looks four moves ahead.'},
	{name: 'level8', rating: 1710, style: {depth: 7, noise: 0}, help: 'Looks seven moves ahead.'},
	{name: 'level9', rating: 1840, style: {depth: 10, noise: 0}, help: 'Looks ten moves ahead.'},
	{name: 'expert', rating: 2050, help: 'The full engine. Says when its play is proven perfect.'},
];

/** The least time in which the expert plays up to its rating. */
const leastThinkMs = 250;

/** Maxit's ladder. */
export const ladder: Ladder = {
	levels,
	whyUnrated({opponent, start, size, think}) {
		if (opponent === 'human') return 'it is between two people';
		if (opponent === 'bot') return 'a bot has no rating';
		if (start !== 'fair') return 'only fair deals count';
		if (size === '2') return '2×2 is too small';
		return opponent === 'expert' && Number(think) < leastThinkMs
			? 'the expert has too little time'
			: undefined;
	},
};
