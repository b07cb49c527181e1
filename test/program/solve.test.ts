import {expect, test} from 'vitest';
import {launch} from '../support/program.js';

test('a solve with no limit shows its bounds, and Ctrl-C prints the best so far', async () => {
	const program = launch('solve --size 8 --rules classic --seed 2 --think forever');
	await program.until(/so far, between \S+ and \S+,/);
	program.type('\u0003');
	expect(await program.exited).toMatchObject({exitCode: 130});
	expect(program.text).toMatch(/Best move +\w\d\s+Worth +about \S+ to the mover, an estimate; at least/);
});
