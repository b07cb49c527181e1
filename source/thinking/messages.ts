import type {Question, Reply} from '../match/thinker.js';

/** A question for the worker. The asker stops the search by setting the first element of `cancel`. */
export type Ask = {id: number; game: string; question: Question; ms: number; cancel: Int32Array};

/** A share of another thread's search. */
export type Assist = {game: string; task: unknown};

/** The worker's reply to the question with this id. */
export type Answered = {id: number; reply: Reply};
