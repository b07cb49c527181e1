import {expect, test} from 'vitest';
import {ladder} from '../../../source/games/maxit/levels.js';

test.each([
	[{}, undefined],
	[{opponent: 'expert', think: '250'}, undefined],
	[{opponent: 'expert', think: '249'}, 'the expert has too little time'],
	[{opponent: 'human'}, 'games between two people are not rated'],
	[{opponent: 'bot'}, 'a bot has no rating'],
	[{start: 'random'}, 'only fair deals are rated'],
	[{size: '2'}, '2×2 is too small to be rated'],
])('why a fair game with %j is unrated: %s', (choices, why) => {
	expect(ladder.whyUnrated({opponent: 'smart', start: 'fair', size: '5', think: '1', ...choices})).toBe(why);
});
