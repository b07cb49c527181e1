import {comparisonLine, scoreLine} from '../../../friends/code/comparison.js';
import type {SharedGame} from '../../../friends/code/game-code.js';
import {caption, type DealtMatch} from '../../../match/match.js';
import type {App} from '../../app.js';
import {savedReviewFlow} from '../../saved.js';
import type {Item, ListScreen} from '../../screen.js';
import {ChooserFlow} from '../list.js';
import {shareFlow} from './share.js';

/** A friend's result beside the player's own, with a review of either game on offer. */
export class ResultsFlow extends ChooserFlow {
	protected override readonly backLabel = 'back';
	readonly #theirs: SharedGame;
	readonly #own: DealtMatch | undefined;

	/** The player has no game of their `own` at a code that they set. */
	constructor(app: App, theirs: SharedGame, own: DealtMatch | undefined) {
		super(app);
		this.#theirs = theirs;
		this.#own = own;
	}

	protected headings(): Pick<ListScreen, 'title' | 'heading' | 'blurb'> {
		const {match, name} = this.#theirs;
		const {game, deal} = match;
		const blurb = this.#own
			? comparisonLine(this.#own, this.#theirs)
			: `You set this code. ${scoreLine(name, match)}`;
		return {title: 'Friend', heading: `${game.title} · ${caption(game, deal.choices)}`, blurb};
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
