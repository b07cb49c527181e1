import {backAction} from '../../action.js';
import type {App} from '../../app.js';
import {Flow} from '../../flow.js';
import type {CardScreen} from '../../screen.js';

/** What is asked, and what takes the answer. */
export type CardQuestion = Required<Pick<CardScreen, 'heading' | 'paragraphs' | 'field' | 'take'>> &
	Pick<CardScreen, 'paste'>;

/** Asks for one line of text. */
export class QuestionFlow extends Flow {
	readonly #question: CardQuestion;

	constructor(app: App, question: CardQuestion) {
		super(app);
		this.#question = question;
	}

	start(): void {}

	screen(): CardScreen {
		const back = backAction({label: 'back', run: this.app.close});
		return {kind: 'card', title: 'Friend', ...this.#question, actions: [back]};
	}
}
