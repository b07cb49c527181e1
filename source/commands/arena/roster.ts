import {statSync} from 'node:fs';
import path from 'node:path';
import type {Enrolment} from '../../arena/entrant.js';
import {splitCommand} from '../../bots/command.js';
import {attempt, refuse, Refusal} from '../../common/refusal.js';
import {listed, printable, quoted} from '../../common/words.js';
import {readUserFile} from '../../storage/user-file.js';

const fields = ['name', 'command', 'dir'];
const longestName = 40;
const example = '[{"name": "Team 1", "command": "python3 bot.py", "dir": "team-1"}]';

function itemsIn(file: string): unknown[] {
	const text = readUserFile(file);
	let data: unknown;
	try {
		data = JSON.parse(text);
	} catch (error) {
		refuse(`${printable(file)} is not JSON: ${printable((error as Error).message)}.`);
	}

	if (!Array.isArray(data) || data.length === 0)
		refuse(`${printable(file)} must be a list, such as ${example}.`);
	return data;
}

function textOf(item: Record<string, unknown>, field: string): string {
	const text = item[field];
	if (text === undefined) refuse(`"${field}" is missing.`);
	if (typeof text !== 'string' || text.trim() === '') refuse(`"${field}" must be some text.`);
	return text;
}

function isFolder(dir: string): boolean {
	try {
		return statSync(dir).isDirectory();
	} catch {
		return false;
	}
}

function entryOf(given: unknown, folder: string, takenNames: Set<string>): Enrolment {
	if (typeof given !== 'object' || given === null) refuse('it must be an object with a name and a command.');
	const item = given as Record<string, unknown>;
	const stray = Object.keys(item).find(key => !fields.includes(key));
	if (stray !== undefined) refuse(`${quoted(stray)} is no field; use ${listed(fields, 'and')}.`);

	const name = textOf(item, 'name').trim();
	if (/\p{Cc}/u.test(name) || [...name].length > longestName)
		refuse(`"name" takes up to ${longestName} printable characters.`);
	if (takenNames.has(name)) refuse('an earlier entry has this name.');
	takenNames.add(name);

	const command = textOf(item, 'command');
	splitCommand(command);
	const dir = path.resolve(folder, item.dir === undefined ? '.' : textOf(item, 'dir'));
	if (!isFolder(dir)) refuse(`there is no folder ${printable(dir)}.`);
	return {name, occupant: {kind: 'bot', command, dir}};
}

/** Names an entry of a roster in a refusal: by its place, and by its name if it has one. */
export function entryLabel(file: string, index: number, item: unknown): string {
	const name = (item as {name?: unknown} | null)?.name;
	const place = `${printable(file)}, entry ${index + 1}`;
	return typeof name === 'string' ? `${place} (${quoted(name)})` : place;
}

/** The bots of a roster. Their folders are relative to its own. Throws a `Refusal` with a line for each bad entry. */
export function readRoster(file: string): Enrolment[] {
	const takenNames = new Set<string>();
	const entries: Enrolment[] = [];
	const faults: string[] = [];
	for (const [index, item] of itemsIn(file).entries()) {
		const entry = attempt(() => entryOf(item, path.dirname(file), takenNames));
		if (entry instanceof Refusal) faults.push(`${entryLabel(file, index, item)}: ${entry.message}`);
		else entries.push(entry);
	}

	if (faults.length > 0) refuse(faults.join('\n'));
	return entries;
}
