import type {Game} from '../games/game.js';
import type {Players} from '../games/seats.js';
import type {Match} from '../match/match.js';
import {playersOf} from '../match/players.js';
import type {Dialogue} from './dialogue.js';

/** Tells of a match in a dialogue: as it looks or, for a screen reader, as it is best heard. */
export class Voice {
	readonly players: Players;
	readonly #dialogue: Dialogue;
	readonly #wording: Game['wording'];

	constructor(dialogue: Dialogue, match: Match) {
		this.players = playersOf(match, dialogue.spoken ? 'You' : 'Human');
		this.#dialogue = dialogue;
		this.#wording = match.game.wording;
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
			(this.#dialogue.spoken ? this.#wording.spoken?.(view, this.players) : undefined) ??
			this.#wording.board(view, this.players)
		);
	}

	/** Some moves, one after another. */
	line(moves: readonly string[]): string {
		return moves.map(move => this.#wording.move(move)).join(', ');
	}

	/** The answer to `board`, or to one of the game's own questions; or nothing if a line is neither. */
	answer(view: unknown, line: string): string[] | undefined {
		if (line.toLowerCase() === 'board') return this.#wording.board(view, this.players);
		const answer = this.#wording.answer?.(view, line, this.players);
		return answer === undefined ? answer : [answer];
	}

	/** The words that `answer` takes. */
	get questions(): string {
		return ['board', this.#wording.questions].filter(Boolean).join(', ');
	}
}
