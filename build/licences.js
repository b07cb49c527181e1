import {readFileSync, readdirSync} from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';

/** Licence texts for the packages that ship none. */
const licencesElsewhere = {
	// Its sources name the same licence and holder as React's.
	'yoga-layout': [path.join(path.dirname(createRequire(import.meta.url).resolve('react')), 'LICENSE')],
};

/** The folders of the packages that have code in the results of some builds. */
function bundledFolders(results) {
	const folders = new Set();
	for (const {inputs} of results.flatMap(({metafile}) => Object.values(metafile.outputs))) {
		for (const [file, {bytesInOutput}] of Object.entries(inputs)) {
			const [folder] = /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file) ?? [];
			if (folder && bytesInOutput > 0) folders.add(folder);
		}
	}

	return [...folders].sort();
}

/** A package's own licence, and then those of any packages that it has bundled itself, as meow does. */
function licenceFiles(folder) {
	const entries = readdirSync(folder, {withFileTypes: true});
	const own = entries.filter(entry => entry.isFile() && /^(licen[cs]e|notice)/i.test(entry.name));
	const subfolders = entries.filter(entry => entry.isDirectory() && entry.name !== 'node_modules');
	return [
		...own.map(({name}) => path.join(folder, name)),
		...subfolders.flatMap(({name}) => licenceFiles(path.join(folder, name))),
	];
}

function section(folder) {
	const {name, version, license} = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
	const files = licencesElsewhere[name] ?? licenceFiles(folder);
	if (files.length === 0) throw new Error(`${name} has no licence text to bundle`);
	const texts = files.map(file => readFileSync(file, 'utf8').trim());
	return `## ${name} ${version} (${license})\n\n${texts.join('\n\n---\n\n')}\n`;
}

/** The licence of every package that has code in the results of some builds. */
export function notices(results) {
	return `# Bundled packages\n\n${bundledFolders(results).map(section).join('\n')}`;
}
