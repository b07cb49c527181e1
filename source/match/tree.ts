import type {Game} from '../games/game.js';
import type {Evaluation} from '../search/engine.js';
import {advance, replay, type Match, type Replay} from './match.js';

/** A position in the tree of all the moves that have been tried. Immutable. */
export type Node = Replay & {
	/** The one played last comes first, and is the one that a redo follows. */
	readonly children: readonly Node[];
	/** What the engine has found here, best first. */
	readonly evaluations: readonly Evaluation[];
};

/** The moves from the root to a node. */
export type Path = readonly string[];

const leaf = (played: Replay): Node => ({...played, children: [], evaluations: []});

/** The move that led to a node other than the root. */
export function moveTo({steps}: Node): string {
	return steps.at(-1)!.move;
}

/** The path to a node. */
export function pathOf({steps}: Node): Path {
	return steps.map(({move}) => move);
}

/** The root and each node on a path. */
export function nodesAlong(root: Node, path: Path): Node[] {
	const nodes = [root];
	for (const move of path) nodes.push(nodes.at(-1)!.children.find(child => moveTo(child) === move)!);
	return nodes;
}

/** The tree with the node at a path changed. */
function changed(node: Node, path: Path, change: (node: Node) => Node): Node {
	const [move, ...rest] = path;
	if (move === undefined) return change(node);
	const children = node.children.map(child =>
		moveTo(child) === move ? changed(child, rest, change) : child,
	);
	return {...node, children};
}

/** The tree after a move, as typed, from one of its nodes; and the path there. Throws a `Refusal`. */
export function withMove(game: Game, root: Node, from: Node, text: string): [Node, Path] {
	const fresh = leaf(advance(game, from, text));
	const child = from.children.find(one => moveTo(one) === moveTo(fresh)) ?? fresh;
	const children = [child, ...from.children.filter(one => one !== child)];
	return [changed(root, pathOf(from), node => ({...node, children})), pathOf(child)];
}

/** The tree with more evaluations at a path. What is proven stays, and an estimate gives way to a newer one. */
export function withEvaluations(root: Node, path: Path, fresh: readonly Evaluation[]): Node {
	return changed(root, path, node => {
		const old = node.evaluations;
		const proven = old.filter(({exact}) => exact);
		// A later entry for a move replaces an earlier one.
		const byMove = new Map([...old, ...fresh, ...proven].map(one => [one.move, one]));
		// Only the first evaluation's `exact` says that its move is best, so that one is taken whole.
		const best = old[0]?.exact ? old[0] : fresh[0]!;
		const rest = [...byMove.values()].filter(({move}) => move !== best.move);
		return {...node, evaluations: [best, ...rest.sort((one, another) => another.value - one.value)]};
	});
}

/** The tree of one line: a match's moves. */
export function treeOf(match: Match): Node {
	const line = [replay({...match, moves: []})];
	for (const move of match.moves) line.push(advance(match.game, line.at(-1)!, move));
	return line.map(leaf).reduceRight((child, node) => ({...node, children: [child]}));
}
