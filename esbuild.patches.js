// What the bundle changes in its packages, so that the program starts and draws quickly.
import {Buffer} from 'node:buffer';
import {readFileSync} from 'node:fs';
import path from 'node:path';

const own = name => path.resolve(`source/terminal/ink/${name}.ts`);
const yogaLoader = 'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';
const yogaBinary = /(?<="data:application\/octet-stream;base64,)[^"]+/;

/** Edits by file. The build fails if one no longer applies, as after an upgrade. */
const edits = {
	// Developer tools are loaded with a top-level await, which CommonJS lacks.
	'ink/build/reconciler.js': [
		["await import('./devtools.js');", ''],
		['await loadPackageJson()', '{}'],
	],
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
	// meow prepares to check package.json files, licence names and all, though it is never asked to.
	'meow/build/dependencies.js': [
		['var normalizeExports = requireNormalize();', 'var normalizeExports = {};'],
		['promisify(execFile);', ''],
	],
};

function edited(file) {
	return edits[file].reduce(
		(text, [from, to]) => {
			const changed = text.replace(from, to);
			if (changed === text) throw new Error(`${file} no longer has ${from}`);
			return changed;
		},
		readFileSync(`node_modules/${file}`, 'utf8'),
	);
}

/** Yoga's compiled code, which the bundle reads from a file. */
export function yogaCode() {
	return Buffer.from(yogaBinary.exec(readFileSync(`node_modules/${yogaLoader}`, 'utf8'))[0], 'base64');
}

/** Applies the edits, and swaps the slow parts of Ink for those in source/terminal/ink, which say why. */
export const patches = {
	name: 'patches',
	setup(builder) {
		builder.onResolve({filter: /^string-width$/}, () => ({path: own('string-width')}));
		builder.onResolve({filter: /^\.\/(output|measure-text|wrap-text|sanitize-ansi)\.js$/}, found =>
			/node_modules[/\\]ink[/\\]/.test(found.importer)
				? {path: own(path.basename(found.path, '.js'))}
				: undefined,
		);
		// Node's own modules are then not loaded for code that the bundle leaves out.
		builder.onResolve({filter: /^node:/}, found => ({path: found.path, external: true, sideEffects: false}));
		for (const file of Object.keys(edits)) {
			builder.onLoad({filter: new RegExp(`${file.replaceAll('/', '[/\\\\]')}$`)}, () => ({
				contents: edited(file),
			}));
		}
	},
};
