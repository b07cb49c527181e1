import type {Game} from '../games/game.js';
import type {Players} from '../games/seats.js';
import type {Dialogue} from './dialogue.js';

/** Tells of a game in a dialogue: as it looks or, for a screen reader, as it is best heard. */
export class Voice {
	readonly #dialogue: Dialogue;
	readonly #wording: Game['wording'];
	readonly #players: Players;

	constructor(dialogue: Dialogue, {wording}: Game, players: Players) {
		this.#dialogue = dialogue;
		this.#wording = wording;
		this.#players = players;
	}

	/** Says some lines about a position. */
	say(view: unknown, lines: readonly string[]): void {
		const {spoken} = this.#dialogue;
		this.#dialogue.say(
			...lines.map(line => (spoken ? this.#wording.aloud?.(view, line) : undefined) ?? line),
		);
	}

	/** A position as a whole. */
	board(view: unknown): string[] {
		return (
			(this.#dialogue.spoken ? this.#wording.spoken?.(view, this.#players) : undefined) ??
			this.#wording.board(view, this.#players)
		);
	}

	/** The answer to `board`, or to one of the game's own questions; or nothing if a line is neither. */
	answer(view: unknown, line: string): string[] | undefined {
		if (line.toLowerCase() === 'board') return this.#wording.board(view, this.#players);
		const answer = this.#wording.answer?.(view, line, this.#players);
		return answer === undefined ? answer : [answer];
	}

	/** The words that `answer` takes. */
	get questions(): string {
		return ['board', this.#wording.questions].filter(Boolean).join(', ');
	}
}
