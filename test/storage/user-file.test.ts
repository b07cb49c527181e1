import {expect, test} from 'vitest';
import {largestUserFile, readUserFile} from '../../source/storage/user-file.js';
import {scratch, scratchFile} from '../support/scratch.js';

test('a file is read up to the limit', () => {
	expect(readUserFile(scratchFile('1'.repeat(largestUserFile)))).toHaveLength(largestUserFile);
});

test.each(['', '7', `${'é€😀'.repeat(9000)}\n`])('text %# is the same in UTF-8 and UTF-16', text => {
	const files = [Buffer.from(text), Buffer.from(`\uFEFF${text}`, 'utf16le')].map(bytes => scratchFile(bytes));
	expect(files.map(file => readUserFile(file))).toEqual([text, text]);
});

test.each([
	[scratchFile('1'.repeat(largestUserFile + 1)), 'it is over 64 KiB'],
	[`${scratch()}/missing`, 'no such file'],
	[scratch(), 'this is a folder'],
	[`${scratchFile('')}/inside`, "the file can't be read (ENOTDIR)"],
])('refusal %# names the file and the cause', (file, cause) => {
	expect(() => readUserFile(file)).toThrow(`${file}: ${cause}`);
});
