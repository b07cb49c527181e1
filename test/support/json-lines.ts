/** The values in a text that has one of JSON on each line. */
export const jsonLines = text =>
	text
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));
