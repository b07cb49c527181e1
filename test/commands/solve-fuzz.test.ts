import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {anyPosition} from '../support/positions.js';
import {run} from '../support/run.js';
import {scratch} from '../support/scratch.js';

test('any position on stdin gets a solution, or one line that says what is wrong', async () => {
	const folder = scratch();
	await fc.assert(
		fc.property(anyPosition, async position => {
			const {code, out, err} = await run('solve - --each --json --think 20', [JSON.stringify(position)], {
				folder,
			});
			if (code === 0) expect(JSON.parse(out)).toMatchObject({exact: expect.any(Boolean), position: {}});
			else
				expect({code, out, err}).toEqual({
					code: 2,
					out: '',
					err: expect.stringMatching(/^maxit: \P{Cc}+\n$/u),
				});
		}),
		{numRuns: 300},
	);
});
