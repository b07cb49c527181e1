/** The colours' labels, in order. */
export const colourLabels = '1234567890';

/** The colours' names, in the order of their labels. */
// prettier-ignore
export const colourNames: readonly string[] = [
	'red', 'green', 'blue', 'yellow', 'pink', 'cyan', 'orange', 'white', 'brown', 'violet',
];

/** A row of pegs, one colour label each, such as `1122`. */
export type Code = string;

/** What kind of code is hidden, and how guesses at it are answered. */
export type Shape = {
	readonly pegs: number;
	readonly colours: number;
	/** When false, neither the code nor a guess may use a colour twice. */
	readonly repeats: boolean;
	readonly feedback: 'counts' | 'pegs';
};

/**
 * The feedback on a guess. For `counts` it is the exact and the misplaced pegs, such as `1,2`. For `pegs` it
 * is a mark for each peg, such as `xo--`: `x` exact, `o` misplaced, `-` absent.
 */
export type Answer = string;

/** A guess with the answer that it got. */
export type Clue = {readonly guess: Code; readonly answer: Answer};

/** The answer that `guess` gets when the code is `secret`. */
export function answerTo({feedback}: Shape, secret: Code, guess: Code): Answer {
	const unmatched = [...secret].filter((colour, peg) => colour !== guess[peg]);
	const marks = [...guess].map((colour, peg) => {
		if (colour === secret[peg]) return 'x';
		const found = unmatched.indexOf(colour);
		if (found < 0) return '-';
		unmatched.splice(found, 1);
		return 'o';
	});
	return feedback === 'pegs' ? marks.join('') : countsOf(marks.join('')).join(',');
}

/** How many pegs an answer of either kind calls exact, and how many misplaced. */
export function countsOf(answer: Answer): [exact: number, misplaced: number] {
	const [exact, misplaced] = answer.split(',');
	if (misplaced !== undefined) return [Number(exact), Number(misplaced)];
	return [answer.split('x').length - 1, answer.split('o').length - 1];
}
