import {nameQuestion} from '../app/flows/friends/name.js';
import {lastShareable, nthSaved} from '../app/saved.js';
import {refuse} from '../common/refusal.js';
import {checkShareable, openLine, setCode, shareLine} from '../friends/code/sharing.js';
import {tidyName, unnamed} from '../friends/name.js';
import type {DealtMatch} from '../match/match.js';
import type {Store} from '../storage/store.js';
import {dialogueOn, plainSignals} from './dialogue.js';
import {print, type Runtime} from './runtime.js';
import type {Request} from './request.js';
import {matchIn} from './review.js';
import type {Run} from './run.js';

/** The player's name. It is asked for if they have given none, and there is someone to answer. */
async function nameOf({preferences}: Store, runtime: Runtime): Promise<string> {
	const known = preferences.name();
	if (known !== undefined) return known;
	if (!runtime.stdin.isTTY || !runtime.stdout.isTTY) return unnamed;
	const answer = await dialogueOn(runtime).ask(`${nameQuestion} `);
	// Input has ended, so the question is left for another time.
	if (typeof answer !== 'string') return unnamed;
	const name = tidyName(answer);
	preferences.rememberName(name);
	return name;
}

async function savedMatch({which, named}: Request, store: Store): Promise<DealtMatch> {
	if (which === undefined) return lastShareable(store, ({game}) => named === undefined || game === named);
	return /^\d+$/.test(which) ? nthSaved(store, 'finished', which) : matchIn(which);
}

async function lineFor(request: Request, {store}: Run, runtime: Runtime): Promise<string> {
	const {game, choices, which} = request;
	if (choices.secret !== undefined) {
		if (which !== undefined) refuse('Give a saved game or --secret, but not both.');
		const match = setCode(game, choices);
		return openLine({match, name: await nameOf(store, runtime), seat: 0});
	}

	const setting = game.options.find(({name}) => choices[name] !== undefined);
	if (setting) refuse(`--${setting.name} goes with --secret CODE.`);
	const match = await savedMatch(request, store);
	checkShareable(match);
	return shareLine(match, await nameOf(store, runtime));
}

/** Prints the line that sends a game to a friend, and puts it on the clipboard. */
export async function printShare(request: Request, run: Run, runtime: Runtime): Promise<void> {
	const line = await lineFor(request, run, runtime);
	plainSignals(runtime).copy(line);
	print(runtime.stdout, [line]);
}
