import {answerTo, colourLabels, countsOf, type Clue, type Code, type Shape} from './code.js';

/** How many pegs of two rows can be paired off by colour, wherever they stand. */
function pegsInCommon(row: Code, guess: Code): number {
	let unpaired = guess;
	for (const colour of row) unpaired = unpaired.replace(colour, '');
	return guess.length - unpaired.length;
}

/** Whether `missing` more hits can come from `open` more pegs. */
export function withinReach(missing: number, open: number): boolean {
	return missing >= 0 && missing <= open;
}

/**
 * Whether any code would give all these answers. It chooses the colours first, which settles each clue's
 * total of exact and misplaced pegs, and tries to put in order only the few choices that pass.
 */
export function anyCodeFits(shape: Shape, clues: readonly Clue[]): boolean {
	const counted = clues.map(clue => {
		const [exact, misplaced] = countsOf(clue.answer);
		return {...clue, exact, common: exact + misplaced};
	});

	function arrange(placed: Code, loose: Code): boolean {
		if (loose === '') return clues.every(({guess, answer}) => answerTo(shape, placed, guess) === answer);
		const possible = counted.every(({guess, answer, exact}) => {
			let hits = 0;
			for (let peg = 0; peg < placed.length; peg++) {
				const hit = placed[peg] === guess[peg];
				if (shape.feedback === 'pegs' && hit !== (answer[peg] === 'x')) return false;
				if (hit) hits++;
			}
			return withinReach(exact - hits, loose.length);
		});
		return (
			possible && [...new Set(loose)].some(colour => arrange(placed + colour, loose.replace(colour, '')))
		);
	}

	function choose(chosen: Code, lowest: number): boolean {
		const open = shape.pegs - chosen.length;
		if (!counted.every(({guess, common}) => withinReach(common - pegsInCommon(chosen, guess), open)))
			return false;
		if (open === 0) return arrange('', chosen);
		for (let colour = lowest; colour < shape.colours; colour++) {
			if (choose(chosen + colourLabels.charAt(colour), shape.repeats ? colour : colour + 1)) return true;
		}
		return false;
	}

	return choose('', 0);
}
