// What the bundle changes in its packages, so that the program starts and draws quickly.
import {Buffer} from 'node:buffer';
import {readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';

const inInk = /node_modules[/\\]ink[/\\]/;

/** The modules that source/terminal/ink stands in for: what is imported, and by whom. Each stand-in says why. */
const swaps = [
	{name: 'string-width', imported: 'string-width', importer: /node_modules/},
	...['output', 'wrap-text', 'sanitize-ansi'].map(name => ({
		name,
		imported: `./${name}.js`,
		importer: inInk,
	})),
];

/** The file that stands in for an import, if one does. The tests swap the same modules as the bundle. */
export function standInFor(imported, importer = '') {
	const swap = swaps.find(one => one.imported === imported && one.importer.test(importer));
	return swap && path.join(import.meta.dirname, `../source/terminal/ink/${swap.name}.ts`);
}

const yogaLoader = 'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';
const yogaBinary = /(?<="data:application\/octet-stream;base64,)[^"]+/;

/** The first `Intl.Segmenter` takes a fifth of the menu's time to make, and the menu has no use for one. */
const lateSegmenter = [
	/const segmenter = (new Intl\.Segmenter\(.*\));/,
	'let made; const segmenter = {segment: text => (made ??= $1).segment(text)};',
];

/** Edits by file. They change how Ink loads, not what it draws, so the tests do without them. */
const edits = {
	// Developer tools are loaded with a top-level await, which CommonJS lacks.
	'ink/build/reconciler.js': [
		["await import('./devtools.js');", ''],
		['await loadPackageJson()', '{}'],
	],
	'ink/build/line-update.js': [lateSegmenter],
	'wrap-ansi/index.js': [lateSegmenter],
	// Ink is always told the size, and the package that would find it out loads `child_process`.
	'ink/build/utils.js': [["import terminalSize from 'terminal-size';", 'const terminalSize = () => ({});']],
	// A crash is reported once the terminal is restored, so Ink's own page for one would never be seen.
	'ink/build/components/ErrorBoundary.js': [
		["import ErrorOverview from './ErrorOverview.js';", 'const ErrorOverview = () => null;'],
	],
	// It loads `assert` only to check that Ink gives it a function.
	'signal-exit/index.js': [["require('assert')", '{equal() {}}']],
	// Yoga would fetch its code from a data URL, and loading `fetch` takes longer than Node takes to start.
	[yogaLoader]: [[yogaBinary, '']],
	'yoga-layout/dist/src/index.js': [
		[
			'const Yoga = wrapAssembly(await loadYoga());',
			`const code = new WebAssembly.Module(require('node:fs').readFileSync(__dirname + '/yoga.wasm'));
			const runtime = {instantiateWasm: (imports, done) => done(new WebAssembly.Instance(code, imports))};
			loadYoga(runtime);
			const Yoga = wrapAssembly(runtime);`,
		],
	],
};

function edited(file, original) {
	return edits[file].reduce((text, [from, to]) => {
		const changed = text.replace(from, to);
		if (changed === text) throw new Error(`${file} no longer has ${from}`);
		return changed;
	}, original);
}

/** Applies the swaps and the edits, and puts Yoga's code in a folder. One that matches nothing fails the build. */
export const patches = folder => ({
	name: 'patches',
	setup(builder) {
		const unused = new Set([...swaps.map(({imported}) => imported), ...Object.keys(edits)]);
		const swapped = new RegExp(`^(${swaps.map(({imported}) => imported).join('|')})$`);
		builder.onResolve({filter: swapped}, found => {
			const standIn = standInFor(found.path, found.importer);
			if (standIn) unused.delete(found.path);
			return standIn && {path: standIn};
		});
		// Each file that imports `process` would otherwise make its own copy of all its properties.
		builder.onResolve({filter: /^node:process$/}, () => ({path: 'process', namespace: 'global'}));
		builder.onLoad({filter: /./, namespace: 'global'}, () => ({
			contents: 'export default process; export const {cwd, env, platform} = process;',
		}));
		// Node's own modules are then not loaded for code that the bundle leaves out.
		builder.onResolve({filter: /^node:/}, found => ({path: found.path, external: true, sideEffects: false}));
		for (const file of Object.keys(edits)) {
			builder.onLoad({filter: new RegExp(`${file.replaceAll('/', '[/\\\\]')}$`)}, found => {
				unused.delete(file);
				const text = readFileSync(found.path, 'utf8');
				const contents = edited(file, text);
				if (file === yogaLoader)
					writeFileSync(path.join(folder, 'yoga.wasm'), Buffer.from(yogaBinary.exec(text)[0], 'base64'));
				return {contents};
			});
		}

		builder.onEnd(({errors}) => {
			if (errors.length === 0 && unused.size > 0) throw new Error(`No match for ${[...unused].join(', ')}`);
		});
	},
});
