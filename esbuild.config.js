import {chmodSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {build} from 'esbuild';
import {patches, yogaCode} from './esbuild.patches.js';

/** The packages that only the full screen needs, and what it takes from each. They go in a file of their own. */
const drawing = {
	ink: '{Box, Text, render, useApp, useInput}',
	'ink-select-input': '{default}',
	chalk: '{default}',
	react:
		'{createContext, useContext, useEffect, useLayoutEffect, useMemo, useRef, useState, useSyncExternalStore}',
	'react/jsx-runtime': '{Fragment, jsx, jsxs}',
};

const namesIn = (list, index) => list.replace('default', `default as default${index}`);
const drawingEntry = Object.entries(drawing).map(
	([name, list], index) => `export ${namesIn(list, index)} from '${name}';`,
);

/** Sends imports of those packages to that file. A name that is not listed above fails the build. */
const drawingApart = {
	name: 'drawing-apart',
	setup(builder) {
		builder.onResolve({filter: new RegExp(`^(${Object.keys(drawing).join('|')})$`)}, found => ({
			path: found.path,
			namespace: 'drawing',
		}));
		builder.onResolve({filter: /^\.\/drawing\.cjs$/}, () => ({external: true}));
		builder.onLoad({filter: /./, namespace: 'drawing'}, found => {
			const index = Object.keys(drawing).indexOf(found.path);
			return {
				contents: `export ${drawing[found.path].replace('default', `default${index} as default`)} from './drawing.cjs';`,
			};
		});
	},
};

/** Licence texts that are not in a file of the usual name. */
const licencesElsewhere = {
	imurmurhash: ['README.md'],
	// It is itself a bundle, and lists what it holds.
	meow: ['build/licenses.md'],
	// It ships none. Its sources name the same licence and holder as React's.
	'yoga-layout': ['../react/LICENSE'],
};

/** The licence of every package that has code in the bundle. */
function notices(results) {
	const outputs = results.flatMap(({metafile}) => Object.values(metafile.outputs));
	const used = outputs.flatMap(({inputs}) =>
		Object.keys(inputs).filter(file => inputs[file].bytesInOutput > 0),
	);
	const folders = new Set(used.flatMap(file => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
	const sections = [...folders].sort().map(folder => {
		const {name, version, license} = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
		const files = readdirSync(folder).filter(file => /^licen[cs]e/i.test(file));
		files.push(...(licencesElsewhere[name] ?? []));
		if (files.length === 0) throw new Error(`${name} has no licence text to bundle`);
		const texts = files.map(file => readFileSync(path.join(folder, file), 'utf8').trim());
		return `## ${name} ${version} (${license})\n\n${texts.join('\n\n')}\n`;
	});
	return `# Bundled packages\n\n${sections.join('\n')}`;
}

// CommonJS, and few files: Node's loader for ES modules adds a quarter to the time that it takes to start.
const common = {
	bundle: true,
	format: 'cjs',
	platform: 'node',
	target: 'node20',
	minify: true,
	legalComments: 'none',
	metafile: true,
	banner: {js: "'use strict';const $meta={url:require('node:url').pathToFileURL(__filename).href};"},
	define: {'process.env.NODE_ENV': '"production"', 'import.meta': '$meta'},
};

rmSync('dist', {recursive: true, force: true});
mkdirSync('dist');
const results = await Promise.all([
	build({
		...common,
		entryPoints: ['source/cli.ts'],
		outfile: 'dist/cli.cjs',
		plugins: [drawingApart, patches],
	}),
	build({...common, entryPoints: ['source/worker.ts'], outfile: 'dist/worker.cjs'}),
	build({
		...common,
		stdin: {contents: drawingEntry.join('\n'), resolveDir: '.'},
		outfile: 'dist/drawing.cjs',
		plugins: [patches],
	}),
]);
writeFileSync('dist/yoga.wasm', yogaCode());
writeFileSync('dist/third-party-licenses.md', notices(results));
chmodSync('dist/cli.cjs', 0o755);
