import {defineConfig} from 'vitest/config';

export default defineConfig({
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		setupFiles: ['test/support/setup.ts'],
		env: {FORCE_COLOR: '2'},
		testTimeout: 60_000,
		coverage: {
			include: ['source/**'],
			// The entry files run only in the built program, where the tests in test/program reach them.
			exclude: ['source/cli.ts', 'source/worker.ts'],
			reporter: [['text', {skipFull: true, maxCols: 160}]],
			thresholds: {100: true},
		},
	},
});
