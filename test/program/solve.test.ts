import {expect, test} from 'vitest';
import {launch} from '../support/program.js';

test('Ctrl-C ends a solve with no limit, and prints the best so far', async () => {
	const program = launch('solve --size 8 --seed 2 --think forever');
	await program.until(/so far,/);
	program.type('\u0003');
	expect(await program.exited).toMatchObject({exitCode: 130});
	expect(program.text).toMatch(/Best move +\w\d\s+Worth +about \S+ to the mover, an estimate/);
});
