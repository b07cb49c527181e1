import {games} from '../games/registry.js';
import {prepareEnvironment} from '../terminal/environment.js';
import type {Arguments} from './arguments.js';
import type {runFullScreen} from './full-screen.js';
import {isSpoken, print, type Host, type Installation} from './host.js';
import {requestOf} from './request.js';
import {Session} from './session.js';

async function printStats(session: Session, {stdout, env}: Host): Promise<void> {
	const {statsBlocks} = await import('../match/stats-text.js');
	const played = await session.store.played();
	const lines = games.flatMap(game => {
		const blocks = statsBlocks(played, game, isSpoken({env}) ? 0 : (stdout.columns || 80) - 2);
		return [
			'',
			game.title,
			...(blocks.length > 0 ? blocks.flat() : ['No finished games yet.']).map(line => `  ${line}`),
		];
	});
	print(stdout, lines.slice(1));
}

function wantsPlain({stdin, stdout, env}: Host): boolean {
	return !stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb' || isSpoken({env});
}

async function loadFullScreen({env}: Host): Promise<typeof runFullScreen> {
	// Ink and chalk read the environment as they load.
	prepareEnvironment(env);
	return (await import('./full-screen.js')).runFullScreen;
}

/** Runs a command that plays, reviews or counts games, and resolves to its exit code. */
export async function play(parsed: Arguments, host: Host, installation: Installation): Promise<number> {
	const request = requestOf(parsed);
	const session = new Session(installation.dataFolder, request.choices, host);
	if (request.command === 'stats') {
		await printStats(session, host);
		return 0;
	}

	const run =
		request.choices.plain === 'yes' || wantsPlain(host)
			? (await import('./plain.js')).runPlain
			: await loadFullScreen(host);
	const code = await run(request, session, host, installation);
	if (session.store.resumable) print(host.stdout, ['Saved. Play on with: maxit continue']);
	return code;
}
