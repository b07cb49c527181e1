import {botEntrant} from '../../arena/bot-entrant.js';
import {codeCount, isSolo} from '../../arena/deals.js';
import type {Entrant, Entry} from '../../arena/entrant.js';
import {levelEntrant, memoised, type LevelOptions} from '../../arena/level-entrant.js';
import type {Contest} from '../../arena/schedule.js';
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

function isExpertBreaker({occupant}: Entry): boolean {
	return occupant.kind === 'level' && ['expert', 'level7'].includes(occupant.level);
}

function entrantsOf({game, entries, given, ms}: ArenaRequest, options: LevelOptions): Entrant[] {
	function entrantOf({name, occupant}: Entry): Entrant {
		if (occupant.kind === 'bot') return botEntrant(name, {command: occupant.command, game, ms});
		return levelEntrant(name, occupant.level, options);
	}

	if (!isSolo(game)) return entries.map(entrantOf);
	// The expert always breaks a code in the same way, so each position need be searched only once.
	const optimum = memoised(levelEntrant('expert', 'expert', options), game);
	const experts = entries.filter(isExpertBreaker).map(({name}) => ({...optimum, name}));
	const others = entries.filter(entry => !isExpertBreaker(entry)).map(entrantOf);
	// The table of code breakers needs the optimum to play first, whether it was entered or not.
	if (experts.length === 0 && given.json !== 'yes') return [optimum, ...others];
	return [...experts, ...others];
}

/** A pair plays whole deals, since an odd game would give one of them the better seat once more than the other. */
function gamesToPlay(
	{game, games}: ArenaRequest,
	choices: Choices,
	notify: ContestOptions['notify'],
): number {
	if (games === 'all') return codeCount(choices);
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
	return {game, choices, entrants, games: gamesToPlay(request, choices, notify), seed, host};
}
