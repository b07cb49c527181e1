import type {Effort} from '../games/effort.js';
import type {Game, Step} from '../games/game.js';
import type {Choice, Grade, Hint, Mind} from '../games/mind.js';
import {seeded} from '../games/random.js';
import type {Level} from '../games/seats.js';

/** What can be asked of a game's mind. Plain data, so that it can cross to another thread. */
export type Question =
	| {kind: 'choose'; view: unknown; level: Level; seed: string; ply: number}
	| {kind: 'hint'; view: unknown}
	| {kind: 'check'; view: unknown; draft: string}
	| {kind: 'grade'; step: Step};

type Replies = {choose: Choice; hint: Hint; check: Hint; grade: Grade | undefined};

/** The reply to a question. */
export type Reply<Asked extends Question = Question> = Replies[Asked['kind']];

/** Answers questions in at most `ms` each. Once `signal` aborts, the reply is worthless and must be dropped. */
export type Thinker = <Asked extends Question>(
	game: Game,
	question: Asked,
	ms: number,
	signal: AbortSignal,
) => Promise<Reply<Asked>>;

/** Puts a question to a mind. */
export function answer(mind: Mind, question: Question, effort: Effort): Reply {
	switch (question.kind) {
		case 'choose':
			// Each move has a random stream of its own, so hints and undos never change the opponent's play.
			return mind.choose(
				question.view,
				question.level,
				seeded(question.seed, `move ${question.ply}`),
				effort,
			);
		case 'hint':
			return mind.hint(question.view, effort);
		case 'check':
			return mind.check!(question.view, question.draft);
		case 'grade':
			return mind.grade(question.step, effort);
	}
}
