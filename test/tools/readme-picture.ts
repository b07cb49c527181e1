// Plays the built program in a pty and draws docs/screens.png: npm run picture
import {writeFileSync} from 'node:fs';
import {keys} from '../support/keys.js';
import {Pty} from '../support/pty.js';
import {removeScratch} from '../support/scratch.js';
import {capture, picture, themes} from './picture.js';

const {tab, enter} = keys;
process.on('exit', removeScratch);

async function shot(command, script, theme, home) {
	const program = new Pty(command.split(' '), {home});
	await program.until('quit');
	for (const [typed, wanted] of script) await program.press(typed, wanted);
	const screen = capture(program.terminal, theme);
	await program.stop();
	return screen;
}

// A game of always taking the next legal square, for the analysis to show.
const lost = new Pty('5 level8 --start fair --plain --seed readme'.split(' '));
for (const square of [...'abcde'.repeat(12)].flatMap(row => [1, 2, 3, 4, 5].map(column => row + column)))
	lost.type(`${square}\r`);
await lost.exited;

const screens = [
	await shot(
		'5 level5 --start fair --seed readme',
		[
			[tab + enter, '2 Computer'],
			[tab + enter, '4 Computer'],
		],
		themes.dark,
	),
	await shot(
		'review',
		[['', /^(?![^]*(Analysing|Refining))[^]*(costliest|to learn from)/]],
		themes.light,
		lost.home,
	),
	await shot(
		'mastermind --opponent level5 --secret 3632 --seed readme',
		[
			[`1122${enter}`, /2 ▶[^]*Your guess/],
			[`1344${enter}`, /3 ▶[^]*Your guess/],
			[`3526${enter}`, /4 ▶[^]*Your guess/],
			['36', 'guess: 36'],
		],
		themes.light,
	),
	await shot('puzzle tictactoe --seed readme', [['', 'Your move']], themes.dark),
];
writeFileSync('docs/screens.png', picture(screens, 2));
