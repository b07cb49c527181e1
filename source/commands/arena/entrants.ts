import {botEntrant, whyUnstartable} from '../../arena/bot-entrant.js';
import {isCodeBreaking} from '../../arena/deals.js';
import type {Entrant, Enrolment} from '../../arena/entrant.js';
import {expertEntrant, levelEntrant, memoised} from '../../arena/level-entrant.js';
import type {LogFolder} from '../../bots/log.js';
import {refuse} from '../../common/refusal.js';
import type {Computer} from '../../games/computer.js';
import {usualThinkMs} from '../../games/options.js';
import type {EngineClient} from '../../match/engine-client.js';
import type {ArenaRequest} from './request.js';
import {entryLabel} from './roster.js';

/** What entrants play with. */
export type EntrantOptions = {
	readonly computer: Computer;
	readonly engines: readonly EngineClient[];
	readonly log: LogFolder | undefined;
};

/** Rejects with a `Refusal` if a bot can't be started. It names every such bot of a roster. */
export async function checkBots({entries, roster, given}: ArenaRequest): Promise<void> {
	const faults = [];
	for (const entry of entries) {
		if (entry.occupant.kind !== 'bot') continue;
		const why = await whyUnstartable(entry.occupant);
		if (why === undefined) continue;
		if (!roster.includes(entry)) refuse(`--bot could not start: ${why}.`);
		faults.push(`${entryLabel(given.roster!, roster.indexOf(entry), entry)}: it could not start: ${why}.`);
	}

	if (faults.length > 0) refuse(faults.join('\n'));
}

function isExpert({occupant}: Enrolment): boolean {
	return occupant.kind === 'level' && occupant.level === 'expert';
}

/** The entrants of a request, and for code breakers the optimum, which is the first of them if it was entered. */
export function entrantsOf(
	{game, entries, isPlacement, ms}: ArenaRequest,
	{computer, engines, log}: EntrantOptions,
): {entrants: Entrant[]; optimum?: Entrant} {
	// In a placement `--think` is only the bot's: the expert has to play up to its rating.
	const nodes = (isPlacement ? usualThinkMs : ms) * computer.engine.nodesPerMs;
	const searcher = expertEntrant('expert', game, engines, nodes);
	// The expert always breaks a code in the same way, so each position need be searched only once.
	const expert = isCodeBreaking(game) ? memoised(searcher, game) : searcher;

	function entrantOf(entry: Enrolment): Entrant {
		const {name, occupant} = entry;
		if (occupant.kind === 'bot') return botEntrant({...occupant, name, log: log?.botFile(name)}, game, ms);
		return isExpert(entry) ? {...expert, name} : levelEntrant(name, occupant.level, computer, ms);
	}

	if (isPlacement) {
		const levels = game.ladder!.levels.map(({name}, index): Enrolment => ({
			name: `level${index + 1}`,
			occupant: {kind: 'level', level: name},
		}));
		return {entrants: [...entries, ...levels].map(entrantOf)};
	}

	if (!isCodeBreaking(game)) return {entrants: entries.map(entrantOf)};
	// The table of code breakers needs the optimum to play each code first.
	const experts = entries.filter(isExpert);
	const entrants = [...experts, ...entries.filter(entry => !isExpert(entry))].map(entrantOf);
	return {entrants, optimum: experts.length > 0 ? entrants[0] : expert};
}
