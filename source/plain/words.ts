// Plain mode's side of the actions: finding one by its word, and listing them.
import {isOffered, type Action, type Invocation} from '../app/action.js';

/** The action that a line asks for, if any. */
export function findAction(line: string, actions: readonly Action[]): [Action, Invocation] | undefined {
	const typed = line.toLowerCase();
	const exact = actions.find(({words, aliases = []}) => [...words, ...aliases].includes(typed));
	if (exact) return [exact, {word: typed, argument: ''}];
	const [word] = /^[a-z]*/.exec(typed)!;
	const taking = actions.find(({words, takes}) => takes !== undefined && words.includes(word));
	return taking && [taking, {word, argument: line.slice(word.length).trim()}];
}

/** Some actions' words, each with what may follow it. */
export function usagesOf(actions: readonly Action[]): string[] {
	return actions.flatMap(({words, takes}) => words.map(word => (takes ? `${word} ${takes}` : word)));
}

/** The words on offer beside the answers to a question and the ways out. */
export function otherWords(actions: readonly Action[]): string[] {
	const usual = ['yes', 'no', 'accept', 'back', 'help', 'quit'];
	return usagesOf(actions.filter(action => isOffered(action) && !usual.includes(action.id)));
}
