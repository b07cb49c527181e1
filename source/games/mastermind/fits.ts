import {colourLabels, countsOf, type Clue, type Code, type Shape} from './code.js';

/** Whether `missing` more hits can come from `open` more pegs. */
export function withinReach(missing: number, open: number): boolean {
	return missing >= 0 && missing <= open;
}

/** How often a colour occurs on the pegs that `isCounted` lets through. */
function occurrences(row: Code, colour: string, isCounted: (peg: number) => boolean = () => true): number {
	let found = 0;
	for (let peg = 0; peg < row.length; peg++) if (row[peg] === colour && isCounted(peg)) found++;
	return found;
}

/** Whether a code of these colours earns the marks of a `pegs` answer, supposing that its exact pegs are right. */
function earnsMarks(colours: Code, {guess, answer}: Clue): boolean {
	return [...guess].every((colour, peg) => {
		if (answer[peg] === 'x') return true;
		// Exact pegs have the first claim on a colour, and then the pegs to the left.
		const claimed = occurrences(guess, colour, other => other < peg || answer[other] === 'x');
		const isMisplaced = occurrences(colours, colour) > claimed;
		return isMisplaced === (answer[peg] === 'o');
	});
}

/**
 * Whether any code would give all these answers. It chooses the colours first, which settles each clue's total
 * of exact and misplaced pegs, and then looks for an order of them that gives each clue its exact pegs.
 */
export function anyCodeFits({pegs, colours, repeats, feedback}: Shape, clues: readonly Clue[]): boolean {
	const counts = clues.map(({answer}) => countsOf(answer));
	const exactPegs = counts.map(([exact]) => exact);
	const pegsInCommon = counts.map(([exact, misplaced]) => exact + misplaced);
	const marked = feedback === 'pegs';
	// Colours that were never guessed are all alike, so the dot stands for any of them.
	const guessed = [...colourLabels].filter(colour => clues.some(({guess}) => guess.includes(colour)));
	const unguessed = colours - guessed.length;
	const dots = repeats ? Math.min(1, unguessed) : unguessed;
	const palette = [...guessed, ...'.'.repeat(dots)];
	const deadEnds = new Set<string>();

	/** Fills the last pegs with the `loose` colours, so that each clue gets the exact pegs that it is `missing`. */
	function arrange(loose: Code, missing: readonly number[]): boolean {
		if (!missing.every(count => withinReach(count, loose.length))) return false;
		if (loose === '') return true;
		const key = loose + missing.join('');
		if (deadEnds.has(key)) return false;
		deadEnds.add(key);
		const peg = pegs - loose.length;
		return [...loose].some((colour, at) => {
			if (colour === loose[at - 1]) return false;
			if (marked && clues.some(({guess, answer}) => (guess[peg] === colour) !== (answer[peg] === 'x')))
				return false;
			const stillMissing = missing.map((count, clue) =>
				clues[clue]!.guess[peg] === colour ? count - 1 : count,
			);
			return arrange(loose.replace(colour, ''), stillMissing);
		});
	}

	/** Adds colours from `lowest` on, so that each clue gets the pegs in common that it is `missing`. */
	function choose(chosen: Code, lowest: number, missing: readonly number[]): boolean {
		if (!missing.every(count => withinReach(count, pegs - chosen.length))) return false;
		if (chosen.length === pegs) {
			if (marked && !clues.every(clue => earnsMarks(chosen, clue))) return false;
			return arrange(chosen, exactPegs);
		}

		return palette.some((colour, at) => {
			if (at < lowest) return false;
			const before = occurrences(chosen, colour);
			const stillMissing = missing.map((count, clue) => {
				const isShared = occurrences(clues[clue]!.guess, colour) > before;
				return isShared ? count - 1 : count;
			});
			return choose(chosen + colour, repeats ? at : at + 1, stillMissing);
		});
	}

	return choose('', 0, pegsInCommon);
}
