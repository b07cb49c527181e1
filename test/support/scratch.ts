import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';

const folders = [];

/** Removes every scratch folder. */
export function removeScratch() {
	for (const folder of folders.splice(0)) rmSync(folder, {recursive: true, force: true, maxRetries: 3});
}

/** A new, empty folder. */
export function scratch() {
	folders.push(mkdtempSync(path.join(tmpdir(), 'maxit-')));
	return folders.at(-1);
}

/** The path of a new file with this content. */
export function scratchFile(content, name = 'board.txt') {
	const file = path.join(scratch(), name);
	writeFileSync(file, content);
	return file;
}
