import {readFileSync, readdirSync} from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';

/** Licence texts for the packages that ship none. */
const licencesElsewhere = {
	// Its sources name the same licence and holder as React's.
	'yoga-layout': [path.join(path.dirname(createRequire(import.meta.url).resolve('react')), 'LICENSE')],
};

/** The licence of every package that has code in the results of some builds. */
export function notices(results) {
	const outputs = results.flatMap(({metafile}) => Object.values(metafile.outputs));
	const used = outputs.flatMap(({inputs}) =>
		Object.keys(inputs).filter(file => inputs[file].bytesInOutput > 0),
	);
	const folders = new Set(used.flatMap(file => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
	const sections = [...folders].sort().map(folder => {
		const {name, version, license} = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
		const files = licencesElsewhere[name] ?? readdirSync(folder).filter(file => /^licen[cs]e/i.test(file));
		if (files.length === 0) throw new Error(`${name} has no licence text to bundle`);
		const texts = files.map(file => readFileSync(path.resolve(folder, file), 'utf8').trim());
		return `## ${name} ${version} (${license})\n\n${texts.join('\n\n')}\n`;
	});
	return `# Bundled packages\n\n${sections.join('\n')}`;
}
