import type {Game} from '../../game.js';
import type {Position} from '../position.js';

/** The guided game: four moves that show the reach, the trap in a large number, and how a game ends. */
export const lesson: Game<Position>['lesson'] = {
	setup: {size: 3, cells: [28, 13, 7, 24, null, 1, 16, 2, 30], current: 4, reach: 'both'},
	notes: {
		'': {
			text: 'You take a number from the row or the column of the last move: here, row b or column 2. It adds to your score. Take the 24 at b1.',
			move: 'b1',
		},
		'b1,a1': {
			text: 'They took 28, so now it is row a or column 1. The 16 is largest, but it would open the 30 in its row to them. Find a safer number.',
		},
		'b1,a1,a2,a3': {
			text: 'That left them only small numbers, and their 7 opens the 30 to you. You may jump over other squares.',
		},
		'b1,a1,a2,a3,c3,c1': {
			text: 'The game ends when there is nothing in reach, and the higher score wins. Take the 2, and they can never get the 1.',
		},
	},
	praise: 'You win! Take large numbers, but look first at what each one leaves.',
};
