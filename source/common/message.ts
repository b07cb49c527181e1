/** A word of a message that stays data until a front end shows it. */
export type Part =
	| {readonly kind: 'square'; readonly name: string}
	| {readonly kind: 'code'; readonly digits: string; readonly colours: readonly string[]};

/** Words for the player. Only a front end turns them into text, and nothing reads that text back. */
export type Message = string | Part | readonly Message[];

/** A square or a cell of a board, by the name that people read. */
export function square(name: string): Part {
	return {kind: 'square', name};
}

/** A message from a template, whose values may be numbers and messages of their own. */
export function message(texts: TemplateStringsArray, ...values: ReadonlyArray<Message | number>): Message {
	return texts.flatMap((text, index) => {
		const value = values[index] ?? '';
		return [text, typeof value === 'number' ? String(value) : value];
	});
}

/** Some messages as one, with a separator between them. */
export function joined(messages: readonly Message[], separator = ' '): Message {
	return messages.flatMap((one, index) => (index === 0 ? [one] : [separator, one]));
}

/** A message as text, with each part as `show` writes it. */
export function rendered(words: Message, show: (part: Part) => string): string {
	if (typeof words === 'string') return words;
	if ('kind' in words) return show(words);
	return words.map(one => rendered(one, show)).join('');
}

/** A message as it is written. */
export function written(words: Message): string {
	return rendered(words, part => (part.kind === 'code' ? part.digits : part.name));
}

/** A message as a screen reader should say it. Read as a number, a code would be "one thousand, one hundred and…". */
export function spoken(words: Message): string {
	return rendered(words, part => (part.kind === 'code' ? part.colours.join(' ') : part.name));
}
