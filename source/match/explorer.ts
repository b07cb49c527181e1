import type {Game} from '../games/game.js';
import type {Evaluation} from '../search/engine.js';
import type {EngineClient, JobOptions} from './engine-client.js';
import {Observable} from '../common/observable.js';
import {nodesAlong, pathOf, withEvaluations, type Node, type Path} from './tree.js';

/** A tree of moves, and the node that is on show. */
export type Place = {readonly root: Node; readonly node: Node};

/** The place at a path. */
export function placeAt(root: Node, path: Path): Place {
	return {root, node: nodesAlong(root, path).at(-1)!};
}

/** What playing and reviewing share: a place in a tree of moves, whose nodes gather evaluations. */
export abstract class Explorer<More extends object> extends Observable<Place & More> {
	protected readonly game: Game;
	protected readonly engine: EngineClient;

	constructor(game: Game, engine: EngineClient, first: Place & More) {
		super(first);
		this.game = game;
		this.engine = engine;
	}

	/** Has the engine evaluate the best move and some others at a path. Resolves to the best, unless aborted or skipped. */
	protected async evaluate(
		path: Path,
		moves: readonly string[],
		{streaming, ...options}: JobOptions & {streaming?: boolean},
	): Promise<Evaluation | undefined> {
		const keep = (evaluations: readonly Evaluation[]): void => {
			const {root, node} = this.snapshot();
			this.update(placeAt(withEvaluations(root, path, evaluations), pathOf(node)) as Partial<Place & More>);
		};

		const {view} = placeAt(this.snapshot().root, path).node;
		const onUpdate = streaming ? keep : undefined;
		const evaluations = await this.engine(this.game, {kind: 'analyse', view, moves}, {...options, onUpdate});
		if (!evaluations) return undefined;
		keep(evaluations);
		return placeAt(this.snapshot().root, path).node.evaluations[0];
	}
}
