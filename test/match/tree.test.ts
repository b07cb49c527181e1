import {expect, test} from 'vitest';
import {moveTo, nodesAlong, treeOf, withEvaluations, withMove} from '../../source/match/tree.js';
import {example, matchOf} from '../support/matches.js';

const match = matchOf('maxit', {board: example}, ['b2', 'b1']);

test('another move is a branch, and the one played last comes first with all that follows it', () => {
	const root = treeOf(match);
	const [branched, path] = withMove(match.game, root, root, 'A1');
	const [back] = withMove(match.game, branched, branched, 'b2');
	expect([path, ...[root, branched, back].map(({children}) => children.map(moveTo))]).toEqual([
		['a1'],
		['b2'],
		['a1', 'b2'],
		['b2', 'a1'],
	]);
	expect(nodesAlong(withEvaluations(back, ['a1'], [{move: 'a2'}]), ['b2', 'b1'])).toHaveLength(3);
});

test('a proof outlasts later estimates, and an estimate gives way', () => {
	const found = text =>
		text.split(' ').map(one => ({move: one.slice(0, 2), value: Number(one[2]), exact: one.endsWith('!')}));
	const after = (...rounds) =>
		rounds.reduce((root, round) => withEvaluations(root, [], found(round)), treeOf(match)).evaluations;
	expect(after('a15 a24! a33', 'a39 a28 a11')).toEqual(found('a39 a24! a11'));
	expect(after('a15!', 'a29 a12 a33')).toEqual(found('a15! a29 a33'));
	expect(after('a15 a24!', 'a26')).toEqual(found('a26 a15'));
});
