import {openLine, setCode} from '../../../friends/code/sharing.js';
import {unnamed} from '../../../friends/name.js';
import {dealWithFriend} from '../../../friends/new-game.js';
import {mastermind} from '../../../games/mastermind/index.js';
import {paletteInWords, parseCode} from '../../../games/mastermind/notation.js';
import {shapeOf} from '../../../games/mastermind/options.js';
import {settle, type Choices} from '../../../games/options.js';
import type {App} from '../../app.js';
import type {Flow} from '../../flow.js';
import {lastShareable} from '../../saved.js';
import type {Item, ListScreen} from '../../screen.js';
import {ChooserFlow, type Headings} from '../list.js';
import {hostFlow} from './lobby.js';
import {nameFlow, nameIn, withName} from './name.js';
import {openPasted, pasteFlow} from './open.js';
import {QuestionFlow} from './question.js';
import {FriendGamesFlow, FriendSetupFlow, type Way} from './setup.js';
import {ShareFlow, shareFlow} from './share.js';
import {turnsFlow} from './turns.js';

function byTurns(app: App): Way {
	return {
		heading: 'A game by turns',
		about: 'Each move gives a line to send, through any chat.',
		async begin(game, choices) {
			const match = await dealWithFriend(game, choices, {name: unnamed}, app.session.deal);
			return withName(app, () => turnsFlow(app, match));
		},
	};
}

function live(app: App): Way {
	return {
		heading: 'A live game',
		about: 'You get a line to send, and the game starts when your friend joins.',
		begin: async (game, choices) => hostFlow(app, game, choices),
	};
}

/** Asks for a code of some shape, and gives the line that has a friend break it. */
function secretFlow(app: App, choices: Choices): Flow {
	const shape = shapeOf(settle(mastermind.options, choices));
	return new QuestionFlow(app, {
		heading: 'Set a code for your friend',
		paragraphs: [`Type ${shape.pegs} colours: ${paletteInWords(shape)}.`],
		field: 'Your code',
		take(text) {
			const match = setCode(mastermind, {...choices, secret: parseCode(shape, text)});
			app.replace(
				withName(app, () => new ShareFlow(app, openLine({match, name: nameIn(app.session), seat: 0}))),
			);
		},
	});
}

function bySecret(app: App): Way {
	return {
		heading: 'Set a code for your friend.',
		setsSecret: true,
		about: 'You choose the code next, and your friend breaks it.',
		begin: async (_, choices) => Promise.resolve(secretFlow(app, choices)),
	};
}

/** The ways to play someone who is elsewhere. */
export class FriendFlow extends ChooserFlow {
	override screen(): ListScreen {
		return {...super.screen(), paste: text => openPasted(this.app, text)};
	}

	protected headings(): Headings {
		return {
			title: 'Friend',
			heading: 'Play a friend',
			blurb: 'Paste here what a friend sent, or start something.',
		};
	}

	protected items(): Item[] {
		const {app} = this;
		const {store} = this.session;
		const challenge = (): void =>
			app.whenReady(
				async () => lastShareable(store, ({choices}) => choices.opponent !== 'human'),
				match => app.open(shareFlow(app, match)),
			);
		return [
			{id: 'share', name: 'Challenge', blurb: 'Send your last game, for them to beat.', open: challenge},
			{
				id: 'turns',
				name: 'By turns',
				blurb: 'A move at a time, through any chat.',
				open: () => app.open(new FriendGamesFlow(app, byTurns(app))),
			},
			{
				id: 'live',
				name: 'Live',
				blurb: 'Host a game, on your network or a VPN.',
				open: () => app.open(new FriendGamesFlow(app, live(app))),
			},
			{
				id: 'secret',
				name: 'Set a code',
				blurb: 'A Mastermind code for them to break.',
				open: () => app.open(new FriendSetupFlow(app, mastermind, bySecret(app))),
			},
			{id: 'paste', name: 'Open', blurb: 'What a friend sent you.', open: () => app.open(pasteFlow(app))},
			{
				id: 'name',
				name: 'Your name',
				blurb: store.preferences.name() ?? 'What friends see you as.',
				open: () => app.open(nameFlow(app, app.close)),
			},
		];
	}
}
