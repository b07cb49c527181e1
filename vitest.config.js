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

/** Makes constants of the engines' imports. Vitest would call a getter at each use, which halves their speed. */
const constantImports = {
	name: 'constant-imports',
	transform: {
		order: 'post',
		filter: {id: /\/source\/(games|search)\//},
		handler(code) {
			const asConstants = (_, names, from, at) =>
				`import * as $${at} from ${from}; const {${names.replaceAll(' as ', ': ')}} = $${at};`;
			return {code: code.replaceAll(/^import \{(.+)\} from (.+);$/gm, asConstants), map: null};
		},
	},
};

const everyTest = 'test/**/*.test.{ts,tsx}';

// Tests that mock or reload modules, or stop the clock, get a process each. The others share one, which loads and warms the code once.
const ownProcess = [
	'test/arena/workbench.test.ts',
	'test/bots/{log,process-tree}.test.ts',
	'test/commands/solve.test.ts',
	'test/friends/plain-codes.test.ts',
	'test/games/mastermind/engine/**/{findings,optimum,proof}.test.ts',
	'test/games/maxit/engine/{helpers,narrowing}.test.ts',
	'test/plain/*.test.ts',
	'test/storage/{durability,merging}.test.ts',
	'test/terminal/hang-up.test.ts',
];

export default defineConfig({
	plugins: [swaps, constantImports],
	oxc: {jsx: {development: false}},
	test: {
		projects: [
			{extends: true, test: {name: 'shared', include: [everyTest], exclude: ownProcess, isolate: false}},
			{extends: true, test: {name: 'isolated', include: ownProcess}},
		],
		tags: [{name: 'long', description: 'A search that counting coverage would make three times as slow.'}],
		setupFiles: ['test/support/setup.ts'],
		// React's development build takes twice as long, and is not the one that users get.
		env: {FORCE_COLOR: '2', NODE_ENV: 'production'},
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
