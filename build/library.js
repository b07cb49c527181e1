// The library is one file that holds its worker as text, so that it still works inside its user's own bundle.
import {build} from 'esbuild';

/** Builds dist/index.js, and gives the results of its builds. */
export async function buildLibrary(common) {
	const worker = await build({
		...common,
		format: 'esm',
		entryPoints: ['source/worker.ts'],
		minify: true,
		write: false,
		// A stack trace would otherwise name the worker by its URL, which is the whole of its text.
		footer: {js: '//# sourceURL=maxit-worker.js'},
	});
	const contents = `export const workerCode = ${JSON.stringify(worker.outputFiles[0].text)};`;
	const embedWorker = {
		name: 'embed-worker',
		setup: builder => builder.onLoad({filter: /library[/\\]worker-code\.ts$/}, () => ({contents})),
	};
	const library = await build({
		...common,
		format: 'esm',
		entryPoints: ['source/index.ts'],
		outfile: 'dist/index.js',
		plugins: [embedWorker],
	});
	return [worker, library];
}
