import {setTimeout as sleep} from 'node:timers/promises';
import {pick, seeded} from '../../source/common/random.js';
import {keys} from './keys.js';

// No q, Ctrl-C or Ctrl-Z: they would end the run, and have tests of their own.
const characters = [...'abcdefghijklmnoprstuvwxyz0123456789 ,-?()=\u0001\bé日'];
const named = [...Object.values(keys), ...Array(4).fill(keys.enter), '\u001B[25;5~', '\u001B[1;', '\u001BO'];
const likely = [
	'\t\r',
	'\t\t\r',
	'1234\r',
	'1122\r',
	'10\r',
	'00\r',
	'xo--\r',
	'v',
	'w',
	'p',
	't',
	`${keys.down}${keys.right}`,
	`${keys.up}${keys.left}`,
];

function gesture(random, {cols, rows}) {
	const kind = random(100);
	if (kind < 25) return pick(characters, random);
	if (kind < 50) return pick(named, random);
	if (kind < 82) return pick(likely, random);
	if (kind < 85)
		return `\u001B[200~${Array.from({length: random(12)}, () => pick(characters, random)).join('')}\u001B[201~`;
	return `\u001B[<${pick([0, 0, 0, 2, 64], random)};${1 + random(cols)};${1 + random(rows)}M`;
}

/** Resolves once the program has taken in all input so far: Ctrl-L waits its turn and then repaints. */
async function caughtUp(program) {
	const mark = program.output.length;
	program.type('\f');
	await program.until(() => program.ended || program.output.includes('\u001B[1H\u001B[2K', mark));
}

/**
 * Sends seeded keys, clicks, pastes and resizes to the program, and resolves to the titles of the screens that it saw.
 * The program may well quit: `check` gets each run that ends.
 */
export async function monkey(start, check, seed, count) {
	const random = seeded(seed, 'monkey');
	const seen = new Set();
	let program;
	for (let sent = 0; sent < count; sent += 10) {
		if (program?.ended !== false) {
			if (program) await check(program);
			program = start();
			await program.until(/\S/);
		}

		const sizes = [
			[80, 24],
			[80, 24],
			[80, 24],
			[200, 50],
			[10 + random(100), 3 + random(40)],
		];
		// The program may end at any moment, and its pty with it.
		if (random(8) === 0)
			await (async () => program.resize(...pick(sizes, random)))().catch(() => program.exited);
		program.type(Array.from({length: 10}, () => gesture(random, program.terminal)).join(''));
		await caughtUp(program);
		seen.add(/^ *([A-Z][A-Z -]+?)(?: {2}|$)/.exec(program.lines[0])?.[1]);
		// With other keys hard behind it, Esc would be read as Alt.
		if (random(5) === 0) {
			program.type(keys.escape);
			await sleep(100);
			if (!program.ended) program.type(String(1 + random(9)));
		}

		// Now and then the computer gets time to reply.
		if (random(12) === 0) await sleep(500);
	}

	program.type('\u0003');
	await check(program);
	return seen;
}
