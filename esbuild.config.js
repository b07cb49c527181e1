import {execFileSync} from 'node:child_process';
import {chmodSync, mkdirSync, rmSync, writeFileSync} from 'node:fs';
import process from 'node:process';
import {generateDtsBundle} from 'dts-bundle-generator';
import {build} from 'esbuild';
import {notices} from './esbuild.licences.js';
import {patches} from './esbuild.patches.js';

const common = {bundle: true, platform: 'node', target: 'node20', legalComments: 'none', metafile: true};

// CommonJS, and few files: Node's loader for ES modules adds a quarter to the time that it takes to start.
const program = {
	...common,
	format: 'cjs',
	minify: true,
	// A script from the code cache has `require`, but no `import()`.
	supported: {'dynamic-import': false},
	banner: {js: "'use strict';const $meta={url:require('node:url').pathToFileURL(__filename).href};"},
	define: {'process.env.NODE_ENV': '"production"', 'import.meta': '$meta'},
};

rmSync('dist', {recursive: true, force: true});
mkdirSync('dist');
const results = await Promise.all([
	build({
		...program,
		entryPoints: ['source/cli.ts'],
		outfile: 'dist/code/cli.cjs',
		plugins: [patches('dist')],
	}),
	build({...program, entryPoints: ['source/worker.ts'], outfile: 'dist/code/worker.cjs'}),
	...['dist/cli.cjs', 'dist/worker.cjs'].map(outfile =>
		build({...common, format: 'cjs', entryPoints: ['source/loader.ts'], outfile}),
	),
	build({...common, format: 'esm', entryPoints: ['source/index.ts'], outfile: 'dist/index.js'}),
]);
const [types] = generateDtsBundle([
	{filePath: 'source/index.ts', output: {noBanner: true, exportReferencedTypes: false}},
]);
writeFileSync('dist/index.d.ts', types);
writeFileSync('dist/third-party-licenses.md', notices(results));
chmodSync('dist/cli.cjs', 0o755);

// The first run writes the code cache.
execFileSync(process.execPath, ['dist/cli.cjs', '--version'], {env: {...process.env, NODE_OPTIONS: ''}});
