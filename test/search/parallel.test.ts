import {expect, test, vi} from 'vitest';
import {noHelpers, Team} from '../../source/search/parallel.js';

function teamOf(count, most) {
	const start = vi.fn();
	const leader = new Team();
	leader.startHelpers({count, start}, 'work', most);
	return [leader, ...start.mock.calls.map(([task]) => new Team(structuredClone(task)))];
}

test('a team has the helpers that there are, up to a cap', () => {
	expect([teamOf(noHelpers.count), teamOf(3), teamOf(3, 1), teamOf(63)].map(({length}) => length)).toEqual([
		1, 4, 2, 8,
	]);
});

test('a move is busy for every thread but the one that is in it', () => {
	const team = teamOf(2);
	team[2].enter(5, 42);
	expect(team.map(thread => thread.isBusy(5, 42))).toEqual([true, true, false]);
	expect([team[0].isBusy(4, 42), team[0].isBusy(5, 43)]).toEqual([false, false]);
});

test('a helper drops each question for the next, and leaves when dismissed', () => {
	const [leader, helper] = teamOf(1);
	const asked = [];
	leader.announce();
	helper.follow(10, (deadline, ...question) => {
		if (asked.push(question) === 1) leader.announce(3, -4);
		else leader.dismiss();
		for (;;) deadline.spend(1);
	});
	expect(asked).toEqual([
		[0, 0],
		[3, -4],
	]);
});

test('starting a helper where there is none is a bug', () => {
	expect(() => noHelpers.start({thread: 1})).toThrow('There is no helper');
});
