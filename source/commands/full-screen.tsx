import {openQuestions, settle} from '../games/options.js';
import type {Ending} from '../app/aftermath.js';
import {commandLines, meaningLines, resultLines} from '../plain/summary.js';
import {mount} from '../terminal/mount.js';
import {Terminal, type TerminalProcess} from '../terminal/terminal.js';
import {App, type Route} from '../ui/app.js';
import {Notices} from '../ui/notices.js';
import type {Services} from '../ui/services.js';
import {print, type Host} from './host.js';
import {openingOf} from './opening.js';
import type {Request} from './request.js';
import type {Session} from './session.js';

const pace = {reply: 450, frame: 60};

async function firstRoute(request: Request, session: Session): Promise<Route> {
	const opening = await openingOf(request, session);
	if (opening.kind === 'menu') return {screen: 'menu'};
	if (opening.kind === 'course')
		return {screen: 'exercise', course: opening.course, exercise: await opening.course.next()};
	if (opening.kind === 'review') return {screen: 'review', match: opening.match};
	const {game, choices} = request;
	if (opening.kind === 'game' && openQuestions(game.options, choices).length > 0) {
		const given = game.options.filter(({name}) => choices[name] !== undefined);
		return {screen: 'setup', game, given: settle(given, choices)};
	}

	const match = opening.kind === 'game' ? await session.deal(game, choices) : opening.match;
	session.botFor(match);
	return {screen: 'play', match};
}

/** Plays on the full screen, and resolves to the exit code. */
export async function runFullScreen(request: Request, session: Session, host: Host): Promise<number> {
	// A refusal or a notice from here goes to the ordinary screen, where it stays.
	const first = await firstRoute(request, session);
	const notices = new Notices();
	for (const notice of session.notices) notices.show(notice);
	const printed = session.notices.size;
	session.show = notice => notices.show(notice);

	// Only a host whose input and output are terminals gets here.
	const terminal = new Terminal(host as Host & TerminalProcess, {
		onRefused: message => notices.show(message),
		atEnd: () => session.end(),
	});
	const services: Services = {
		surface: terminal,
		store: session.store,
		engine: session.engine,
		notices,
		deal: session.deal,
		seeded: request.choices.seed !== undefined,
		botFor: session.botFor,
		farewell: new Map(),
		ring: () => session.sound && terminal.ring(),
		pace,
	};
	terminal.open();
	const ending = (await mount(<App services={services} first={first} />, terminal).finally(() =>
		terminal.close(),
	)) as Ending | undefined;

	session.store.flush();
	print(host.stderr, [...session.notices].slice(printed));
	if (ending)
		print(host.stdout, [
			...resultLines(ending, true),
			...meaningLines(ending),
			...commandLines(ending.match, !session.store.failing && ending.match.kind === 'dealt'),
		]);
	for (const lines of services.farewell.values()) print(host.stdout, ['', ...lines]);
	return 0;
}
