import type {Game} from '../games/game.js';
import {automatic, matched} from '../games/ladder.js';
import type {Choices} from '../games/options.js';
import {isRated, matchedLevel} from './rating.js';
import type {Summary} from './summary.js';

/** Who opens, where the player has left that open. */
function opener(summaries: readonly Summary[], game: Game, choices: Choices): 'human' | 'computer' {
	const takesTurns = choices.opponent === matched && isRated({game, assisted: false}, choices);
	if (!takesTurns) return 'human';
	// The player opens every daily, so counting those would leave Matched to open every day's other game.
	const last = summaries.find(one => one.game === game && !one.daily && isRated(one, one.choices));
	return last?.seat === 0 ? 'computer' : 'human';
}

/** Some choices with what depends on the saved games filled in: who opens, and the level that Matched stands for. */
export function resolvedChoices(summaries: readonly Summary[], game: Game, choices: Choices): Choices {
	const seated =
		choices.first === automatic ? {...choices, first: opener(summaries, game, choices)} : choices;
	if (choices.opponent !== matched) return seated;
	const seat = seated.first === 'computer' ? 1 : 0;
	return {...seated, opponent: matchedLevel(summaries, game, seated, seat)};
}
