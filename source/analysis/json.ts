import {written} from '../common/message.js';
import {reasonInWords, type Grade} from '../games/coach.js';
import type {Step} from '../games/game.js';

/** The object that `review --json` prints for the move with this index. */
export function moveJson({move, seat}: Step, index: number, grade: Grade): object {
	const {best, cost, exact, rank, accuracy, depth, better, text, reason, luck} = grade;
	return {
		ply: index + 1,
		move,
		best,
		cost: Number(cost.toFixed(3)),
		exact,
		seat,
		rank,
		accuracy: Math.floor(accuracy),
		depth: depth ?? null,
		better: better ?? null,
		text: written(text),
		reason: reason && written(reasonInWords(reason)),
		luck,
	};
}
