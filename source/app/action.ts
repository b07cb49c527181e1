/** How an action was asked for. */
export type Invocation = {
	/** The word that was typed for it. There is none for a key or a click. */
	readonly word?: string;
	/** What followed the word, or what the cursor was on. It may be empty. */
	readonly argument: string;
};

/** Something that the player can do on a screen. Key bars, help, questions and both kinds of input derive from this. */
export type Action = {
	/** What it means. A key has the same id on every screen. */
	readonly id: string;
	/** Its keys on the full screen, such as `u`, `escape` or `ctrl-n`. The first is the one that is shown. */
	readonly keys: readonly string[];
	/** Its words in plain mode, as the help lists them. */
	readonly words: readonly string[];
	/** More words for it, which are not listed. The empty one is Enter alone. */
	readonly aliases?: readonly string[];
	/** What may follow its word, by the name that the help gives that. */
	readonly takes?: string;
	/** What it does, in a word or two for the key bar. */
	readonly label: string;
	/** What it does, for the help, if the label is not enough. */
	readonly help?: string;
	/** A `main` action is the last to leave a narrow key bar, and a `hidden` one is only in the help. */
	readonly bar?: 'main' | 'hidden';
	/** Why it can't be done just now. It is then not offered, and asking for it gets this answer. */
	readonly unavailable?: string;
	/** The question to ask first, if there is one. */
	readonly confirm?: (invocation: Invocation) => string | undefined;
	/** May throw a `Refusal`. */
	readonly run: (invocation: Invocation) => void;
};

type Details = Partial<Action> & Pick<Action, 'run'>;

/** What Esc does: it leaves whatever is on top. */
export function backAction(details: Details & Pick<Action, 'label'>): Action {
	return {id: 'back', keys: ['escape'], words: ['back'], bar: 'main', ...details};
}

/** What Enter does: it goes ahead with whatever is on show. */
export function acceptAction(details: Details & Pick<Action, 'label' | 'words'>): Action {
	return {id: 'accept', keys: ['enter'], bar: 'main', ...details};
}

/** The answer yes to the question on show. */
export function yesAction(details: Details): Action {
	return {id: 'yes', keys: ['y'], words: ['y'], aliases: ['yes'], label: 'yes', bar: 'main', ...details};
}

/** The answer no to the question on show. */
export function noAction(details: Details): Action {
	return {id: 'no', keys: ['n'], words: ['n'], aliases: ['no'], label: 'no', bar: 'main', ...details};
}

/** Why a game that ended before its first move can't be reviewed. */
export const nothingToReview = 'That game has no move to review.';

/** Opens a game on the analysis board. */
export function reviewAction(details: Details): Action {
	return {id: 'review', keys: ['v'], words: ['review'], label: 'review', ...details};
}

/** Tests a guess against the clues. */
export function checkAction(details: Details): Action {
	return {
		id: 'check',
		keys: ['c'],
		words: ['check'],
		takes: 'GUESS',
		label: 'check',
		help: 'check this guess',
		...details,
	};
}

/** The action with an id, among some that are known to have it. */
export function actionWithId(actions: readonly Action[], id: string): Action {
	return actions.find(action => action.id === id)!;
}

/** Whether an action is shown to the player unasked. */
export function isOffered({bar, unavailable}: Action): boolean {
	return bar !== 'hidden' && unavailable === undefined;
}
