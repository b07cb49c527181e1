import {games} from '../games/registry.js';
import type {Arguments} from './arguments.js';
import {print, type Host, type Installation} from './host.js';
import {requestOf} from './request.js';
import {Session} from './session.js';

async function printStats(session: Session, {stdout}: Host): Promise<void> {
	const {statsBlocks} = await import('../match/stats-text.js');
	const played = await session.store.played();
	const lines = games.flatMap(game => {
		const blocks = statsBlocks(played, game, (stdout.columns || 80) - 2);
		return [
			'',
			game.title,
			...(blocks.length > 0 ? blocks.flat() : ['No finished games yet.']).map(line => `  ${line}`),
		];
	});
	print(stdout, lines.slice(1));
}

function wantsPlain({stdin, stdout, env}: Host): boolean {
	return !stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb' || env.INK_SCREEN_READER === 'true';
}

/** Runs a command that plays, reviews or counts games, and resolves to its exit code. */
export async function play(parsed: Arguments, host: Host, installation: Installation): Promise<number> {
	const request = requestOf(parsed);
	const session = new Session(installation.dataFolder, request.choices, host);
	if (request.command === 'stats') {
		await printStats(session, host);
		return 0;
	}

	if (request.choices.plain === 'yes' || wantsPlain(host)) {
		return (await import('./plain.js')).runPlain(request, session, host, installation);
	}

	// Ink and chalk read the environment as they load.
	(await import('../terminal/environment.js')).prepareEnvironment(host.env);
	return (await import('./full-screen.js')).runFullScreen(request, session, host, installation);
}
