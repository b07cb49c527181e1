import {Review} from '../../analysis/review.js';
import type {Game} from '../../games/game.js';
import {games} from '../../games/registry.js';
import {person} from '../../games/seats.js';
import {fromPosition, replay} from '../../match/match.js';
import type {App} from '../app.js';
import type {Item} from '../screen.js';
import {AnalysisFlow, type AnalysisOptions} from './analysis.js';
import {ChooserFlow, type Headings} from './list.js';

/** The analysis board on a position with no game behind it. */
export function positionFlow(app: App, game: Game, view: unknown, options?: AnalysisOptions): AnalysisFlow {
	// By way of its position, a deal loses its secret: the answers are then the player's to give.
	const state = game.position.parse(game.position.format(view));
	return new AnalysisFlow(app, new Review(fromPosition(game, state, person), app.session.engine), options);
}

/** The choice of a game to analyse from its start. */
export class AnalysesFlow extends ChooserFlow {
	protected headings(): Headings {
		return {title: 'Analysis', heading: 'Analysis', blurb: 'Try any move, and see what it is worth.'};
	}

	protected items(): Item[] {
		return games.map(game => ({
			id: game.id,
			name: game.title,
			game,
			status: game.hidesSecret ? 'advice on a physical set' : 'a new board',
			note: game.blurb,
			open: () =>
				this.app.whenReady(
					async () => this.session.deal(game, {}),
					match => this.app.replace(positionFlow(this.app, game, replay(match).view)),
				),
		}));
	}
}
