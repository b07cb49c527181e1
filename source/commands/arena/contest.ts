import {botEntrant} from '../../arena/bot-entrant.js';
import type {Entrant} from '../../arena/entrant.js';
import {levelEntrant, memoised, type Means} from '../../arena/level-entrant.js';
import {isSolo, type Contest} from '../../arena/schedule.js';
import type {Dealer} from '../../games/game.js';
import {settle, type Choices} from '../../games/options.js';
import {newSeed} from '../../common/random.js';
import {attempt, Refusal} from '../../common/refusal.js';
import {dealOf} from '../../match/match.js';
import {readUserFile} from '../../storage/user-file.js';
import type {HelperPool} from '../../threads/helper-pool.js';
import {inlineClient} from '../../threads/inline-client.js';
import {arenaOptions} from '../flags.js';
import type {ArenaRequest} from './request.js';

/** What a contest needs from outside. `tick` is called many times a second during a search. */
export type Venue = Pick<Dealer, 'notify'> & {readonly pool: HelperPool; readonly tick: () => void};

/** The choices of every deal. Throws a `Refusal`. */
function dealChoices({game, given}: ArenaRequest, seed: string, host: Contest['host']): Choices {
	const chosen = settle(arenaOptions(game), given);
	const fair = attempt(() => dealOf(game, chosen, seed, host));
	// A board file that marks its own start takes no other.
	return (fair instanceof Refusal ? dealOf(game, {...chosen, start: given.start}, seed, host) : fair).choices;
}

function levelsOf({game, levels, given}: ArenaRequest, means: Means): Entrant[] {
	if (!isSolo(game)) return levels.map(({name, level}) => levelEntrant(name, level, means));
	const optimum = memoised(levelEntrant('expert', 'expert', means), game);
	// The table needs the optimum, whether it was entered or not.
	if (levels.length === 0 && given.json !== 'yes') return [optimum];
	return levels.map(({name}) => ({...optimum, name}));
}

/** Sets up what was asked for, and starts nothing. Throws a `Refusal`. */
export async function contestOf(request: ArenaRequest, {pool, notify, tick}: Venue): Promise<Contest> {
	const {game, given, bots, games, ms} = request;
	const seed = given.seed ?? newSeed();
	// A pipe can be read only once, and a file may change during a long run.
	let board: string | undefined;
	const host = {
		engine: inlineClient(pool),
		notify,
		readFile: (path: string) => (board ??= readUserFile(path)),
	};
	const cancelled = (): boolean => {
		tick();
		return false;
	};

	const means = {game, computer: await game.computer(), search: {ms, cancelled, helpers: pool(game.id)}};
	const entrants = [...levelsOf(request, means), ...bots.map(command => botEntrant({command, game, ms}))];
	return {game, choices: dealChoices(request, seed, host), entrants, games, seed, host};
}
