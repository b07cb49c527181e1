import {expect, test, vi} from 'vitest';
import {expectedMs} from '../../../../source/games/maxit/engine/duration.js';
import {afresh, dealt} from './support.js';

vi.mock('../../../../source/games/maxit/engine/duration.js', {spy: true});

test('a proof that looks slow reports bounds that close in from far on both sides', () => {
	const position = dealt(4, 1);
	const {best} = afresh(position);
	expectedMs.mockReturnValue(60_000);
	const reports = [];
	expect(afresh(position, {onUpdate: ([first]) => reports.push(first)}).best).toEqual(best);

	const gaps = reports.map(({lower, upper}) => upper - lower).filter(Number.isFinite);
	expect(gaps).toEqual(gaps.toSorted((a, b) => b - a));
	expect(gaps[0]).toBeGreaterThan(20);
	expect(new Set(gaps).size).toBeGreaterThan(2);
	for (const {lower, upper} of reports) expect(lower <= best.value && best.value <= upper).toBe(true);
});
