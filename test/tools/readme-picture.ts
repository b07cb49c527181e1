// Plays the built program in a pty and draws docs/screens.png: npm run picture
import {writeFileSync} from 'node:fs';
import {keys} from '../support/keys.js';
import {Pty} from '../support/pty.js';
import {removeScratch} from '../support/scratch.js';
import {capture, picture, themes} from './picture.js';

const {tab, enter, right} = keys;

async function shot(command, script, theme, home) {
	const program = new Pty(command.split(' '), {home});
	await program.until('quit');
	for (const [typed, wanted] of script) await program.press(typed, wanted);
	const screen = capture(program.terminal, theme);
	await program.stop();
	return screen;
}

// A game lost by always taking the next legal square, for the review to show.
const lost = new Pty(['4', 'expert', '--plain', '--seed', 'readme']);
for (const square of [...'abcd'.repeat(8)].flatMap(row => [1, 2, 3, 4].map(column => row + column)))
	lost.type(`${square}\r`);
await lost.exited;

const screens = [
	await shot(
		'5 expert --seed readme',
		[
			[`b2${enter}`, '2 Computer'],
			[tab + enter, '4 Computer'],
			['t', 'Proven'],
		],
		themes.dark,
	),
	await shot(
		'mastermind --secret 3632',
		[[`1122${enter}1344${enter}3526${enter}36`, 'guess: 36']],
		themes.light,
	),
	await shot(
		'tictactoe --play-as x --opponent expert --seed readme',
		[
			[`00${enter}`, 'plays'],
			[`22${enter}`, /plays (1 0|0 1|2 1|1 2)/],
		],
		themes.light,
	),
	await shot(
		'review',
		[
			['', /With best play.*\.\n/],
			[right + right, 'Move 3'],
		],
		themes.dark,
		lost.home,
	),
];
writeFileSync('docs/screens.png', picture(screens, 2));
removeScratch();
