import {isCodeBreaking, type Dealing} from '../../arena/deals.js';
import type {Entrant} from '../../arena/entrant.js';
import {Placement} from '../../arena/placement.js';
import type {Contest} from '../../arena/schedule.js';
import type {Dealer} from '../../games/game.js';
import {countCodes} from '../../games/mastermind/engine/listing.js';
import {shapeOf} from '../../games/mastermind/options.js';
import {settle, type Choices} from '../../games/options.js';
import {newSeed} from '../../common/random.js';
import {attempt, refuse, Refusal} from '../../common/refusal.js';
import {grouped} from '../../common/words.js';
import {dealOf} from '../../match/match.js';
import {readUserFile} from '../../storage/user-file.js';
import {arenaOptions} from '../bot-flags.js';
import {checkBots, entrantsOf, type EntrantOptions} from './entrants.js';
import type {ArenaRequest} from './request.js';

/** What a contest needs from outside. */
export type ContestOptions = Pick<Dealer, 'notify'> & Omit<EntrantOptions, 'computer'>;

/** A contest as the command sets it up. Code breakers are compared with the `optimum`, if that plays. */
export type ArenaContest = Contest & {readonly matchmaker?: Placement; readonly optimum?: Entrant};

/** The size of the players' usual game. The arena's own is too small to tell the levels apart. */
const placementSize = '5';

/** The choices of every deal. Throws a `Refusal`. */
function dealChoices(
	{game, given, isPlacement}: ArenaRequest,
	seed: string,
	services: Dealing['services'],
): Choices {
	const wanted = isPlacement ? {size: placementSize, ...given} : given;
	const chosen = settle(arenaOptions(game), wanted);
	const fair = attempt(() => dealOf(game, chosen, seed, services));
	// A board file that marks its own start takes no other.
	if (fair instanceof Refusal) return dealOf(game, {...chosen, start: given.start}, seed, services).choices;
	return fair.choices;
}

function refuseUnrated(why: string): never {
	refuse(
		`A lone bot can't be given a level here: ${why}. Name its rivals, as in: maxit arena smart --bot COMMAND`,
	);
}

/** A pair plays whole deals, since an odd game would give one of them the better seat once more than the other. */
function gamesToPlay({game, games}: ArenaRequest, {codeCount, services}: Dealing): number {
	if (games === 'all') return codeCount!;
	if (isCodeBreaking(game) || games % 2 === 0) return games;
	services.notify(`Each deal is played from both seats, so a pair plays ${grouped(games + 1)} games.`);
	return games + 1;
}

function dealingOf(request: ArenaRequest, notify: Dealer['notify']): Dealing {
	const {game, given, isPlacement} = request;
	const seed = given.seed ?? newSeed();
	// A pipe can be read only once, and a file may change during a long run.
	let board: string | undefined;
	const readFile = (path: string): string => {
		board ??= readUserFile(path);
		return board;
	};

	if (isPlacement && given.board !== undefined) refuseUnrated('one board is not enough');
	const services = {notify, readFile};
	const choices = dealChoices(request, seed, services);
	const why = isPlacement ? game.ladder!.whyUnrated(choices) : undefined;
	if (why !== undefined) refuseUnrated(why);
	const codeCount = isCodeBreaking(game) ? countCodes(shapeOf(choices)) : undefined;
	return {game, choices, seed, services, codeCount};
}

/** Sets up what was asked for, and leaves nothing running. Rejects with a `Refusal`. */
export async function contestOf(request: ArenaRequest, options: ContestOptions): Promise<ArenaContest> {
	const {game, given, isPlacement, only} = request;
	const {engines, notify} = options;
	const dealing = dealingOf(request, notify);
	await checkBots(request);
	const {entrants, optimum} = entrantsOf(request, {...options, computer: await game.computer()});
	const common = {...dealing, entrants, engines, games: gamesToPlay(request, dealing)};
	if (optimum && entrants.includes(optimum)) return {...common, only, optimum};
	const hasTable = given.json !== 'yes' || given.log !== undefined;
	if (optimum && hasTable) return {...common, only, optimum, reference: optimum};
	if (!isPlacement) return {...common, only};

	const [bot, ...levels] = entrants;
	const matchmaker = new Placement(game, dealing.choices, bot!, levels);
	if (only === undefined) return {...common, matchmaker};
	notify(`The games before ${only} choose its level, so they are played first. Name the level to skip them.`);
	return {...common, matchmaker, games: only + (only % 2)};
}
