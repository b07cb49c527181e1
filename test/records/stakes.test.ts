import {expect, test} from 'vitest';
import {firstChoices} from '../../source/games/options.js';
import {stakes} from '../../source/records/stakes.js';
import {mastermind, maxit, summaryOf} from '../support/summaries.js';

const won = summaryOf({start: 'fair', opponent: 'level3'}, {winner: 0, margin: 30});

test.each([
	[[], {}, 'You will play Level 3, rated 1050. The game is rated.'],
	[[won], {}, 'Your rating is 1300. You will play Level 5, rated 1360, and it opens. The game is rated.'],
	[[won], {first: 'human'}, 'Your rating is 1300. You will play Level 5, rated 1360. The game is rated.'],
	[[won], {opponent: 'smart', start: 'random'}, 'Your rating is 1300. Not rated: only fair deals count.'],
	[[], {opponent: 'smart', size: '3'}, 'Not rated: the board is too small to tell the levels apart.'],
])('what is at stake: %#', (saved, choices, sentence) => {
	expect(stakes(saved, maxit, firstChoices(maxit.options, choices))).toBe(sentence);
});

test('nothing is at stake in a game with no ladder', () => {
	expect(stakes([won], {...mastermind, ladder: undefined}, {})).toBe('Start with these settings.');
});
