// Large packages go in bundles of their own, so that a command that has no use for them does not read them.

const parts = {
	drawing: ['ink', 'ink-select-input', 'react', 'react/jsx-runtime', 'chalk'],
	flags: ['meow'],
};

/** The entry points of those bundles. */
export const partEntries = Object.fromEntries(Object.keys(parts).map(part => [part, `part:${part}`]));

/** A module with all the exports of a package, which it takes from the package's bundle. */
async function standIn(name) {
	const part = Object.keys(parts).find(one => parts[one].includes(name));
	const names = Object.keys(await import(name)).filter(one => /^\w+$/.test(one));
	const exported = names.map((one, index) => `const $${index} = all.${one}; export {$${index} as ${one}};`);
	return `const all = require('./${part}.cjs')['${name}']; ${exported.join('')}`;
}

/** Makes those bundles, and sends the program's imports of their packages to them. */
export const apart = {
	name: 'apart',
	setup(builder) {
		builder.onResolve({filter: /^part:/}, ({path}) => ({
			path: path.slice('part:'.length),
			namespace: 'part',
		}));
		builder.onLoad({filter: /./, namespace: 'part'}, ({path}) => ({
			contents: parts[path].map(name => `export * as '${name}' from '${name}';`).join(''),
			resolveDir: import.meta.dirname,
		}));
		const packages = new RegExp(`^(${Object.values(parts).flat().join('|')})$`);
		builder.onResolve({filter: packages}, ({path, importer}) => {
			// Within a part, the packages import each other as usual.
			const isOurs = /\.tsx?$/.test(importer);
			return isOurs ? {path, namespace: 'apart'} : undefined;
		});
		builder.onLoad({filter: /./, namespace: 'apart'}, async ({path}) => ({contents: await standIn(path)}));
		builder.onResolve({filter: /./, namespace: 'apart'}, () => ({external: true}));
	},
};
