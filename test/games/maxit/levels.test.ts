import {expect, test} from 'vitest';
import {ladder} from '../../../source/games/maxit/computer/levels.js';

test.each([
	[{}, undefined],
	[{opponent: 'expert', think: '250'}, undefined],
	[{opponent: 'expert', think: '249'}, 'the expert has too little time'],
	[{opponent: 'human'}, 'it is between two people'],
	[{opponent: 'bot'}, 'a bot has no rating'],
	[{start: 'random'}, 'only fair deals count'],
	[{size: '2'}, '2×2 is too small'],
])('why a fair game with %j is unrated: %s', (choices, why) => {
	expect(ladder.whyUnrated({opponent: 'smart', start: 'fair', size: '5', think: '1', ...choices})).toBe(why);
});
