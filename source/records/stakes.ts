import type {Game} from '../games/game.js';
import {matched} from '../games/ladder.js';
import type {Choices} from '../games/options.js';
import {categoryLabel} from '../match/match.js';
import {resolvedChoices} from './matchmaking.js';
import {currentRating} from './rating.js';
import type {Summary} from './summary.js';

/** What is at stake in a game with a menu's choices: the player's rating, whom Matched picks, and whether it counts. */
export function stakes(summaries: readonly Summary[], game: Game, choices: Choices): string {
	const {ladder} = game;
	if (!ladder) return 'Start with these settings.';
	const sentences: string[] = [];
	const current = currentRating(summaries, game);
	if (current) sentences.push(`Your rating is ${current.rating}.`);

	const resolved = resolvedChoices(summaries, game, choices);
	if (choices.opponent === matched) {
		const {name, rating} = ladder.levels.find(level => level.name === resolved.opponent)!;
		const order = resolved.first === 'computer' ? ', and it opens' : '';
		sentences.push(`You will play ${categoryLabel(game, name)}, rated ${rating}${order}.`);
	}

	const why = ladder.whyUnrated(resolved);
	sentences.push(why === undefined ? 'The game is rated.' : `Not rated: ${why}.`);
	return sentences.join(' ');
}
