import {comparisonLine, scoreLine} from '../../../friends/code/comparison.js';
import type {SharedGame} from '../../../friends/code/game-code.js';
import {caption, type DealtMatch} from '../../../match/match.js';
import {twoPeople} from '../../../match/players.js';
import type {App} from '../../app.js';
import {savedReviewFlow} from '../../saved.js';
import type {Item} from '../../screen.js';
import {ChooserFlow, type Headings} from '../list.js';
import {shareFlow} from './share.js';

/** A friend's result beside the player's own, with a review of either game on offer. */
export class ResultsFlow extends ChooserFlow {
	protected override readonly backLabel = 'back';
	readonly #theirs: SharedGame;
	readonly #own: DealtMatch | undefined;

	/** The player has no game of their `own` at a code that they set, or beside a game between two others. */
	constructor(app: App, theirs: SharedGame, own: DealtMatch | undefined) {
		super(app);
		this.#theirs = theirs;
		this.#own = own;
	}

	protected headings(): Headings {
		const {game, deal} = this.#theirs.match;
		// Without a rival, Mastermind's caption would say that the player breaks the code.
		const about = deal.choices.opponent ? caption(game, deal.choices) : game.wording.variant(deal.choices);
		return {title: 'Friend', heading: `${game.title} · ${about}`, blurb: this.#blurb()};
	}

	#blurb(): string {
		const {match, name} = this.#theirs;
		const own = this.#own;
		if (twoPeople(match)) return `${name} played this game with someone else.`;
		if (!own) return `You set this code. ${scoreLine(name, match)}`;
		const isOwnCode =
			name === this.session.store.preferences.name() && own.moves.join() === match.moves.join();
		return isOwnCode ? `That code is your own. ${scoreLine('You', own)}` : comparisonLine(own, this.#theirs);
	}

	protected items(): Item[] {
		const {app} = this;
		const {match, name} = this.#theirs;
		const own = this.#own;
		const theirs: Item = {
			id: 'theirs',
			name: 'Their game',
			blurb: `Go through ${name}'s moves.`,
			open: () => app.open(savedReviewFlow(app, {...match, playedBy: name})),
		};
		if (!own) return [theirs];
		const yours: Item = {
			id: 'yours',
			name: 'Your game',
			blurb: 'Go through your moves.',
			open: () => app.open(savedReviewFlow(app, own)),
		};
		const send: Item = {
			id: 'share',
			name: 'Send',
			blurb: `Send ${name} your result.`,
			open: () => app.open(shareFlow(app, own)),
		};
		return match.moves.length > 0 ? [theirs, yours, send] : [yours, send];
	}
}
