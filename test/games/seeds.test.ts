import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {dealer} from '../../source/app/dealer.js';
import {written} from '../../source/common/message.js';
import {findGame} from '../../source/games/registry.js';
import {advance, replay} from '../../source/match/match.js';
import {levelOpponent} from '../../source/match/players.js';
import {readUserFile} from '../../source/storage/user-file.js';
import {jsonLines} from '../support/json-lines.js';
import {engine} from '../support/matches.js';

// People have shared seeds, so the fixture's lines never change.
const pinned = jsonLines(readFileSync('fixtures/seeds.jsonl', 'utf8'));

test.each(pinned)('$seed deals the same $game, with the same replies', async ({seed, choices, ...wanted}) => {
	const game = findGame(wanted.game);
	const deal = dealer(seed, {engine, readFile: readUserFile});
	const match = await deal(game, choices);
	expect([match.deal.setup, (await deal(game, choices)).seed]).toEqual([wanted.setup, wanted.nextSeed]);

	const opponent = levelOpponent(engine, {game, seed, level: match.deal.choices.opponent, ms: 1000});
	let played = replay(match);
	for (const move of wanted.moves) {
		const reply = await opponent.move(played.view, played.steps.length);
		expect(written(game.wording.move(reply.move))).toBe(move);
		played = advance(game, played, move);
	}
});
