import type {Game} from '../games/game.js';
import {offered, openQuestions, readOption, valueOf, type Choices, type Option} from '../games/options.js';
import {attempt, Refusal} from '../common/refusal.js';
import {listed, squeezed} from '../common/words.js';
import {Quit, quitWords, type Dialogue} from './dialogue.js';

/** Asks until `read` makes something of the line, and says the `Refusal` that it throws otherwise. Throws `Quit`. */
export async function insist<Answer>(
	dialogue: Dialogue,
	prompt: string,
	read: (line: string) => Answer,
	midGame = false,
): Promise<Answer> {
	for (;;) {
		const line = await (midGame ? dialogue.demand(prompt) : dialogue.ask(prompt));
		if (line === undefined || quitWords.test(line)) throw new Quit();
		const answer = attempt(() => read(line));
		if (!(answer instanceof Refusal)) return answer;
		dialogue.say(answer.message);
	}
}

/** Refuses a line at a question. */
export function advise(advice: string): never {
	throw new Refusal(advice);
}

/** Asks for a move where nothing is at stake, and resolves to nothing at `done` or the end of input. Throws `Quit`. */
export async function askUntilDone(dialogue: Dialogue, wanted: string): Promise<string | undefined> {
	const line = (await dialogue.ask(`Your ${wanted}: `)) ?? 'done';
	if (quitWords.test(line)) throw new Quit();
	return /^done$/i.test(line) ? undefined : line;
}

/** Asks a question of yes or no. Any of `others` is an answer too, and `alsoYes` has more words for yes. */
export async function askYesOrNo<Other extends string>(
	dialogue: Dialogue,
	question: string,
	others: readonly Other[] = [],
	alsoYes?: RegExp,
): Promise<boolean | Other> {
	return insist(dialogue, `${question} (y/n) `, line => {
		if (alsoYes?.test(line)) return true;
		if (/^(y|yes|n|no)$/i.test(line)) return /^y/i.test(line);
		return (
			others.find(word => word === line.toLowerCase()) ?? advise(`Type ${listed(['y', 'n', ...others])}.`)
		);
	});
}

async function askOption(dialogue: Dialogue, option: Option): Promise<string | undefined> {
	const values = option.values.map(({value}) => value);
	const read = (line: string): string | undefined => {
		// A script that goes straight to its moves accepts the defaults.
		const isMove = /^\(?\s*\d[\s,]*\d\s*\)?$/.test(line);
		if (isMove) dialogue.unread(line);
		const value = isMove || line === '' ? option.fallback : attempt(() => readOption(option, line));
		return value instanceof Refusal ? advise(`Type ${listed(values)}.`) : value;
	};

	return insist(
		dialogue,
		`${option.question} (${values.join('/')}; Enter for ${option.fallback}) `,
		read,
		true,
	);
}

/** Asks what the flags leave open. */
export async function askChoices(dialogue: Dialogue, game: Game, given: Choices): Promise<Choices> {
	const choices = {...given};
	for (const option of openQuestions(game.options, given))
		choices[option.name] = await askOption(dialogue, option);
	return choices;
}

/** The change that a line such as `size 6` makes. A setting and its value go by their flags' words or by their labels. */
function changeIn(line: string, options: readonly Option[]): Choices {
	const [, seed] = /^(?:--)?seed[\s:=]+(.+)$/i.exec(line) ?? [];
	if (seed !== undefined) return {seed};
	const typed = squeezed(line).replace(/^--/, '');
	const named = options.flatMap(option =>
		[option.label, option.name].map(name => ({option, name: squeezed(name)})),
	);
	const found = named.find(({name}) => typed.startsWith(name));
	if (!found)
		advise(`The settings are ${listed([...options.map(({label}) => label.toLowerCase()), 'seed'], 'and')}.`);
	const {name, label, values} = found.option;
	const wanted = typed.slice(found.name.length).replace(/^[:=]/, '');
	const spelled = attempt(() => readOption(found.option, wanted));
	const value = values.find(one => one.value === spelled || squeezed(one.label) === wanted);
	return {[name]: value?.value ?? advise(`${label} can be ${listed(values.map(one => one.label))}.`)};
}

/** Reads out a game's settings, and takes changes to them until the player is ready. */
export async function askSettings(dialogue: Dialogue, game: Game, first: Choices): Promise<Choices> {
	const options = offered(game.options);
	const [{label, values}] = options as [Option];
	const prompt = `Press Enter to play, or type a change such as "${`${label} ${values.at(-1)!.label}`.toLowerCase()}": `;
	for (let choices = first; ;) {
		dialogue.say(options.map(option => `${option.label}: ${valueOf(option, choices).label}.`).join(' '));
		const change = await insist(dialogue, prompt, line =>
			line === '' ? undefined : changeIn(line, options),
		);
		if (!change) return choices;
		choices = {...choices, ...change};
	}
}
