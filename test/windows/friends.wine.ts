import {expect, test} from 'vitest';
import {formatInvitation} from '../../source/friends/live/invitation.js';
import {eventually, invitationIn, loopback} from '../friends/wire.js';
import {example} from '../support/matches.js';
import {
	homeFile,
	lines,
	onLinux,
	onWindows,
	startOnLinux,
	startOnWindows,
	success,
	typed,
} from './support.js';

const codeIn = ({stdout}) => /maxit open (\w+)/.exec(stdout)[1];

test('a saved game is shared on Windows and opened on Linux', async () => {
	await onWindows([homeFile('board.txt', example), 'human'], typed('b2', 'quit'));
	const shared = await onWindows(['share', '--name', 'José']);
	expect(shared).toMatchObject(success);
	const opened = await onLinux(['open', codeIn(shared)], {input: 'quit\n'});
	expect(opened).toMatchObject(success);
	expect(opened.stdout).toContain('José: 22');
});

test('a Mastermind code is shared on Linux and opened on Windows', async () => {
	const shared = await onLinux(['share', 'mastermind', '--secret', '3456', '--name', 'Zoë']);
	const opened = await onWindows(['open', codeIn(shared)], {input: lines('3465', '3456')});
	expect(opened).toMatchObject(success);
	expect(opened.stdout).toMatch(/Zoë[^]*3465: 2 exact, 2 misplaced[^]*Correct/);
});

test.each([
	['Windows', 'Linux', startOnWindows, onLinux],
	['Linux', 'Windows', startOnLinux, onWindows],
])('%s hosts a live game, and %s joins it', async (_host, _guest, startHost, runGuest) => {
	const host = startHost(['host', 'tictactoe', '--listen', loopback, '--name', 'José'], {
		input: lines('0 0', '1 0', '2 0'),
	});
	await eventually(() => expect(host.output().stdout).toContain('Waiting for'));
	const invitation = formatInvitation(invitationIn(host.output().stdout));
	const guest = await runGuest(['join', invitation], {input: lines('0 1', '1 1')});
	expect(guest).toMatchObject({...success, stdout: expect.stringContaining('José wins')});
	expect(await host.ended).toMatchObject({...success, stdout: expect.stringContaining('Human wins')});
});
