import {answer, type Reply, type Thinker} from '../match/thinker.js';
import type {Recruiter} from './recruit.js';

/** A thinker that blocks this thread: for plain mode, which has nothing to do meanwhile and must start fast. */
export function inlineThinker(recruit: Recruiter): Thinker {
	return async (game, question, ms, signal) => {
		const effort = {ms, cancelled: () => signal.aborted, recruit: recruit.bind(null, game.id)};
		return answer(await game.mind(), question, effort) as Reply<typeof question>;
	};
}
