import type {Game} from '../games/game.js';
import {openQuestions, readOption, type Choices, type Option} from '../games/options.js';
import {attempt, Refusal} from '../games/refusal.js';
import {listed} from '../games/words.js';
import type {Dialogue} from './dialogue.js';
import {quitWords} from './play.js';

/** Asks until `read` makes something of the line. Resolves to undefined if the player quits. */
async function insist<Answer>(
	dialogue: Dialogue,
	prompt: string,
	read: (line: string) => Answer | undefined,
	advice: string,
): Promise<Answer | undefined> {
	for (;;) {
		const line = await dialogue.demand(prompt);
		if (quitWords.test(line)) return undefined;
		const answer = read(line);
		if (answer !== undefined) return answer;
		dialogue.say(advice);
	}
}

/** Asks which game to play, by number or by name. */
export async function askGame(dialogue: Dialogue, games: readonly Game[]): Promise<Game | undefined> {
	dialogue.say(...games.map(({title}, index) => `${index + 1}. ${title}`));
	const read = (line: string): Game | undefined =>
		games.find(({id, aliases}, index) => [String(index + 1), id, ...aliases].includes(line.toLowerCase()));
	return insist(
		dialogue,
		'Which game? ',
		read,
		`Type a number from 1 to ${games.length}, or quit. See also: maxit --help`,
	);
}

async function askOption(dialogue: Dialogue, option: Option): Promise<string | undefined> {
	const values = option.values.map(({value}) => value);
	const read = (line: string): string | undefined => {
		// A script that goes straight to its moves accepts the defaults.
		const isMove = /^\(?\s*\d[\s,]*\d\s*\)?$/.test(line);
		if (isMove) dialogue.unread(line);
		const value = isMove || line === '' ? option.fallback : attempt(() => readOption(option, line));
		return value instanceof Refusal ? undefined : value;
	};

	const prompt = `${option.question} (${values.join('/')}; Enter for ${option.fallback}) `;
	return insist(dialogue, prompt, read, `Type ${listed(values)}.`);
}

/** Asks what the flags leave open. Resolves to undefined if the player quits. */
export async function askChoices(
	dialogue: Dialogue,
	game: Game,
	given: Choices,
): Promise<Choices | undefined> {
	const choices = {...given};
	for (const option of openQuestions(game.options, given)) {
		choices[option.name] = await askOption(dialogue, option);
		if (choices[option.name] === undefined) return undefined;
	}

	return choices;
}

/** Asks whether to play again. The end of input means no. */
export async function askAgain(dialogue: Dialogue): Promise<boolean> {
	for (;;) {
		const line = (await dialogue.ask('Play again? (y/n) ')) ?? 'no';
		if (/^y(es)?$/i.test(line)) return true;
		if (/^no?$/i.test(line) || quitWords.test(line)) return false;
		dialogue.say('Type y or n.');
	}
}
