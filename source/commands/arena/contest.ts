import {botEntrant} from '../../arena/bot-entrant.js';
import type {Entrant} from '../../arena/entrant.js';
import {levelEntrant, memoised, type LevelOptions} from '../../arena/level-entrant.js';
import {isSolo, type Contest} from '../../arena/schedule.js';
import type {Dealer} from '../../games/game.js';
import {settle, type Choices} from '../../games/options.js';
import {newSeed} from '../../common/random.js';
import {attempt, Refusal} from '../../common/refusal.js';
import {grouped} from '../../common/words.js';
import {dealOf} from '../../match/match.js';
import {readUserFile} from '../../storage/user-file.js';
import type {HelperPool} from '../../threads/helper-pool.js';
import {inlineClient} from '../../threads/inline-client.js';
import {arenaOptions} from '../bot-flags.js';
import type {ArenaRequest} from './request.js';

/** What a contest needs from outside. `tick` is called many times a second during a search. */
export type ContestOptions = Pick<Dealer, 'notify'> & {readonly pool: HelperPool; readonly tick: () => void};

/** The choices of every deal. Throws a `Refusal`. */
function dealChoices({game, given}: ArenaRequest, seed: string, host: Contest['host']): Choices {
	const chosen = settle(arenaOptions(game), given);
	const fair = attempt(() => dealOf(game, chosen, seed, host));
	// A board file that marks its own start takes no other.
	if (fair instanceof Refusal) return dealOf(game, {...chosen, start: given.start}, seed, host).choices;
	return fair.choices;
}

function entrantsOf({game, entries, given, ms}: ArenaRequest, options: LevelOptions): Entrant[] {
	// The expert always breaks a code in the same way, so each position need be searched only once.
	const optimum = isSolo(game) ? memoised(levelEntrant('expert', 'expert', options), game) : undefined;
	const entrants = entries.map(({name, occupant}) => {
		if (occupant.kind === 'bot') return botEntrant(name, {command: occupant.command, game, ms});
		return optimum ? {...optimum, name} : levelEntrant(name, occupant.level, options);
	});
	// The table of code breakers needs the optimum, whether it was entered or not.
	const hasLevel = entries.some(({occupant}) => occupant.kind === 'level');
	if (optimum && !hasLevel && given.json !== 'yes') entrants.unshift(optimum);
	return entrants;
}

/** A pair plays whole deals, since an odd game would give one of them the better seat once more than the other. */
function gamesToPlay({game, games}: ArenaRequest, notify: ContestOptions['notify']): number {
	if (isSolo(game) || games % 2 === 0) return games;
	notify(`Each deal is played from both seats, so a pair plays ${grouped(games + 1)} games.`);
	return games + 1;
}

/** Sets up what was asked for, and starts nothing. Throws a `Refusal`. */
export async function contestOf(
	request: ArenaRequest,
	{pool, notify, tick}: ContestOptions,
): Promise<Contest> {
	const {game, given, ms} = request;
	const seed = given.seed ?? newSeed();
	// A pipe can be read only once, and a file may change during a long run.
	let board: string | undefined;
	const readFile = (path: string): string => {
		board ??= readUserFile(path);
		return board;
	};

	const host = {engine: inlineClient(pool), notify, readFile};
	const cancelled = (): boolean => {
		tick();
		return false;
	};

	const search = {ms, cancelled, helpers: pool(game.id)};
	const entrants = entrantsOf(request, {computer: await game.computer(), search});
	const choices = dealChoices(request, seed, host);
	return {game, choices, entrants, games: gamesToPlay(request, notify), seed, host};
}
