import {actionWithId} from '../../app/action.js';
import type {SetupScreen} from '../../app/screen.js';
import {attempt, refuse, Refusal} from '../../common/refusal.js';
import {listed, squeezed} from '../../common/words.js';
import {readOption, valueOf, type Choices, type Option} from '../../games/options.js';
import type {Printer, PrinterContext} from '../printer.js';
import {findAction} from '../words.js';

const cell = /^\(?\s*\d[\s,]*\d\s*\)?$/;

/** The change that a line such as `size 6` makes. A setting and its value go by their flags' words or by their labels. */
function changeIn(line: string, {options, takesSeed}: SetupScreen): Choices {
	const seed = /^(?:--)?seed[\s:=]+(.+)$/i.exec(line)?.[1];
	if (takesSeed && seed !== undefined) return {seed};
	const typed = squeezed(line).replace(/^--/, '');
	const named = options.flatMap(option =>
		[option.label, option.name].map(name => ({option, name: squeezed(name)})),
	);
	const found = named.find(({name}) => typed.startsWith(name));
	if (!found) {
		const labels = options.map(({label}) => label.toLowerCase());
		refuse(`The settings are ${listed(takesSeed ? [...labels, 'seed'] : labels, 'and')}.`);
	}

	const {name, label, values} = found.option;
	const wanted = typed.slice(found.name.length).replace(/^[:=]/, '');
	const spelled = attempt(() => readOption(found.option, wanted));
	const value = values.find(one => one.value === spelled || squeezed(one.label) === wanted);
	if (!value) refuse(`${label} can be ${listed(values.map(one => one.label))}.`);
	return {[name]: value.value};
}

function namesOf({values}: Option): string[] {
	return values.map(({value}) => value);
}

/** Reads out a game's settings and takes changes to them, or asks only what the command line left open. */
export function setupPrinter({app, dialogue}: PrinterContext): Printer<SetupScreen> {
	let told: Choices | undefined;
	let answered = 0;

	function answerQuestion(line: string, {questions, change, actions}: SetupScreen): void {
		const option = questions[answered]!;
		// A script that goes straight to its moves accepts the defaults.
		if (cell.test(line)) dialogue.unread(line);
		const value = line === '' || cell.test(line) ? option.fallback : attempt(() => readOption(option, line));
		if (value instanceof Refusal) refuse(`Type ${listed(namesOf(option))}.`);
		change({[option.name]: value});
		if (answered + 1 < questions.length) answered++;
		else app.run(actionWithId(actions, 'accept'));
	}

	return {
		update({options, choices, questions}) {
			if (questions.length > 0 || choices === told) return;
			told = choices;
			dialogue.say(options.map(option => `${option.label}: ${valueOf(option, choices).label}.`).join(' '));
		},

		prompt({options, questions, actions}) {
			const asked = questions[answered];
			if (asked) return `${asked.question} (${namesOf(asked).join('/')}; Enter for ${asked.fallback}) `;
			const {label, values} = options[0]!;
			const example = `${label} ${values.at(-1)!.label}`.toLowerCase();
			return `Press Enter to ${actionWithId(actions, 'accept').label}, or type a change such as "${example}": `;
		},

		needsInput: ({questions}) => questions.length > 0,

		answer(line, screen) {
			if (screen.questions.length > 0) answerQuestion(line, screen);
			else if (findAction(line, screen.actions)) return undefined;
			else screen.change(changeIn(line, screen));
			return [];
		},
	};
}
