import {defineConfig} from 'vitest/config';

export default defineConfig({
	test: {
		// They are not called `*.test.ts`, so `npm test` passes them over.
		include: ['test/windows/*.wine.ts'],
		globalSetup: 'test/windows/install.ts',
		setupFiles: ['test/support/setup.ts'],
		testTimeout: 90_000,
		// There is one Windows user, with one data folder.
		fileParallelism: false,
	},
});
