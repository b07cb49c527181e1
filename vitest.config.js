import {readFileSync} from 'node:fs';
import {defineConfig} from 'vitest/config';
import {standInFor} from './build/patches.js';

const swaps = {
	name: 'swaps',
	enforce: 'pre',
	resolveId: standInFor,
	// Vite would warn of each of Ink's source maps, whose sources are not shipped.
	load: id =>
		/node_modules\/ink[^/]*\/build\//.test(id) ? readFileSync(id, 'utf8').split('//# source')[0] : undefined,
};

const everyTest = 'test/**/*.test.{ts,tsx}';

// Tests that mock or reload modules get a process each. The others share one, which loads and warms the code once.
const ownProcess = [
	'test/{bots,commands,plain,storage,terminal}/*.test.{ts,tsx}',
	'test/games/mastermind/engine/**/*.test.ts',
	'test/games/maxit/engine/helpers.test.ts',
];

export default defineConfig({
	plugins: [swaps],
	test: {
		projects: [
			{extends: true, test: {name: 'shared', include: [everyTest], exclude: ownProcess, isolate: false}},
			{extends: true, test: {name: 'isolated', include: ownProcess}},
		],
		setupFiles: ['test/support/setup.ts'],
		env: {FORCE_COLOR: '2'},
		testTimeout: 60_000,
		// The default leaves a core idle, and many tests only wait.
		maxWorkers: '100%',
		// The swaps reach only the packages that Vite loads: Ink, those that import it, and those that measure text.
		server: {deps: {inline: [/node_modules\/(ink|ink-[^/]+|wrap-ansi|widest-line)\/(?!node_modules)/]}},
		coverage: {
			// V8's own counters keep it from optimising, which doubles the time of the engines' tests.
			provider: 'istanbul',
			include: ['source/**'],
			// The entry files run only in the built program, where the tests in test/program reach them.
			exclude: ['source/cli.ts', 'source/loader.ts', 'source/worker.ts'],
			reporter: [['text', {skipFull: true, maxCols: 160}]],
			thresholds: {100: true},
		},
	},
});
