import type {Opening} from '../../../friends/code/opening.js';
import type {App} from '../../app.js';
import type {Item} from '../../screen.js';
import {ChooserFlow, type Headings} from '../list.js';
import type {PlayOptions} from '../play.js';
import {turnsFlow} from './turns.js';

type Stranger = Opening & {kind: 'stranger'};

/** Asks whether to take a move that came from someone other than the friend whose game it is. */
export class StrangerFlow extends ChooserFlow {
	protected override readonly backLabel = 'back';
	readonly #opening: Stranger;
	readonly #options: PlayOptions;

	constructor(app: App, opening: Stranger, options: PlayOptions) {
		super(app);
		this.#opening = opening;
		this.#options = options;
	}

	protected headings(): Headings {
		const {match, expected} = this.#opening;
		return {
			title: 'Friend',
			heading: 'A move from someone else',
			blurb: `This move is from ${match.friend!.name}. The game is with ${expected}.`,
		};
	}

	protected items(): Item[] {
		const {app} = this;
		const {match, expected} = this.#opening;
		const take = (): void => app.replace(turnsFlow(app, match, this.#options));
		return [
			{id: 'wait', name: 'Ignore it', blurb: `Wait for ${expected}'s move.`, open: app.close},
			{id: 'take', name: 'Take it', blurb: `Play on with ${match.friend!.name}.`, open: take},
		];
	}
}
