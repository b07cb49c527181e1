/** Whether some text is a whole number, a taken square or the marker. */
export function isCell(text: string): boolean {
	return /^([-+]?\d+|\*\*|\.)$/.test(text);
}

/** Undoes what editors and spreadsheets do to a number: quotes, typographic signs, `11.0`, `1.1E+01`. */
export function tidy(cell: string): string {
	return cell
		.replaceAll(/^[\s"'“”‘’=]+|(?<![\s"'“”‘’])[\s"'“”‘’]+$/g, '')
		.replaceAll(/[\uFF01-\uFF5E]/g, wide => wide.normalize('NFKC'))
		.replace(/^[−–]/, '-')
		.replace(/^-?\d(\.\d+)?e\+0?\d$/i, scientific => String(Number(scientific)))
		.replace(/^·$/, '.')
		.replace(/^([-+]?\d+)\.00?$/, '$1');
}

/**
 * Cuts a line at its one kind of separator. A comma is one only where nothing stronger is, so that `2,5`
 * among blanks or semicolons stays in one piece and is refused as a fraction.
 */
export function split(line: string): string[] {
	const text = line
		.replaceAll(/[[\]{}]/g, '')
		// A lone bar only sets a label off from its row.
		.replace(/^([^;|│]*)[|│]([^;|│]*)$/, '$1 $2')
		.trim();
	const strong = /[;|│]/;
	// Spreadsheets that separate with semicolons write their decimals with a comma.
	if (strong.test(text)) return text.split(strong).map(cell => tidy(cell).replace(/(?<=\d),00?$/, ''));
	// A comma between quotes is part of its cell.
	const byComma = text.match(/(?<=^|,)\s*("[^"]*"\s*(?=,|$)|[^,]*)/g)!.map(tidy);
	const commasSeparate = byComma.length > 1 && !byComma.some(cell => /\s/.test(cell));
	return commasSeparate ? byComma : text.split(/(?<!,),+(?:\s+|$)|\s+/).map(tidy);
}
