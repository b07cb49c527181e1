import chalk from 'chalk';
import * as fc from 'fast-check';
import {afterAll, vi} from 'vitest';
import {removeScratch} from './scratch.js';

fc.configureGlobal({seed: 1982});
afterAll(() => {
	removeScratch();
	// The next file may run in this same process.
	vi.useRealTimers();
	vi.unstubAllEnvs();
	vi.unstubAllGlobals();
	vi.restoreAllMocks();
	chalk.level = 2;
});
