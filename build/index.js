import {execFileSync} from 'node:child_process';
import {chmodSync, mkdirSync, rmSync, writeFileSync} from 'node:fs';
import process from 'node:process';
import {generateDtsBundle} from 'dts-bundle-generator';
import {build} from 'esbuild';
import {buildLibrary} from './library.js';
import {notices} from './licences.js';
import {apart, partEntries} from './parts.js';
import {patches} from './patches.js';

const common = {bundle: true, platform: 'node', target: 'node26', legalComments: 'none', metafile: true};

rmSync('dist', {recursive: true, force: true});
mkdirSync('dist');
const results = await Promise.all([
	// CommonJS, and few files: ES modules have no code cache, and their loader is slow to start.
	build({
		...common,
		entryPoints: {cli: 'source/cli.ts', worker: 'source/worker.ts', ...partEntries},
		outdir: 'dist/code',
		outExtension: {'.js': '.cjs'},
		format: 'cjs',
		minify: true,
		// The loader gives a bundle `require` and `$meta`, but no `import()`.
		supported: {'dynamic-import': false},
		banner: {js: "'use strict';"},
		define: {'process.env.NODE_ENV': '"production"', 'import.meta': '$meta'},
		plugins: [apart, patches('dist')],
	}),
	...['dist/cli.cjs', 'dist/worker.cjs'].map(outfile =>
		build({...common, format: 'cjs', entryPoints: ['source/loader.ts'], outfile}),
	),
	buildLibrary(common),
]);
const [types] = generateDtsBundle([
	{filePath: 'source/index.ts', output: {noBanner: true, exportReferencedTypes: false}},
]);
writeFileSync('dist/index.d.ts', types);
writeFileSync('dist/third-party-licenses.md', notices(results.flat()));
chmodSync('dist/cli.cjs', 0o755);

// The first run writes the code cache.
execFileSync(process.execPath, ['dist/cli.cjs', '--version'], {env: {...process.env, NODE_OPTIONS: ''}});
