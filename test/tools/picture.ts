import {Resvg} from '@resvg/resvg-js';

const [width, height] = [10, 20];

/** A dark and a light terminal theme. */
export const themes = {dark: {ink: '#d8dadf', fill: '#15171c'}, light: {ink: '#24262b', fill: '#ffffff'}};

// Terminals draw blocks to fill the cell exactly; fonts don't. As left, top, width and height.
const blocks = {
	...Object.fromEntries(
		[...'▁▂▃▄▅▆▇█'].map((block, index) => [block, [0, (7 - index) / 8, 1, (index + 1) / 8]]),
	),
	'▀': [0, 0, 1, 0.5],
	'▘': [0, 0, 0.5, 0.5],
	'▝': [0.5, 0, 0.5, 0.5],
	'▖': [0, 0.5, 0.5, 0.5],
	'▗': [0.5, 0.5, 0.5, 0.5],
};

/** A colour of the 256-colour palette, from 16 up. */
function colour(index) {
	const level = step => (step === 0 ? 0 : 55 + 40 * step);
	const channels =
		index >= 232
			? Array(3).fill(8 + 10 * (index - 232))
			: [36, 6, 1].map(unit => level(Math.floor((index - 16) / unit) % 6));
	return `rgb(${channels})`;
}

function drawCell(cell, x, y, theme) {
	const box = ([left, top, across, down], fill) =>
		`<rect x="${(x + left) * width}" y="${(y + top) * height}" width="${across * width}" height="${down * height}" fill="${fill}"/>`;
	const ink = cell.isFgDefault() ? theme.ink : colour(cell.getFgColor());
	const text = cell.getChars().trim();
	const fill = cell.isBgDefault() ? '' : box(blocks['█'], colour(cell.getBgColor()));
	if (text in blocks) return fill + box(blocks[text], ink);
	const weight = cell.isBold() && !/[─-╿]/.test(text) ? 'bold' : 'normal';
	const glyph = `<text x="${x * width}" y="${y * height + 15.5}" fill="${ink}" font-weight="${weight}">&#${text.codePointAt(0)};</text>`;
	return text === '' ? fill : fill + glyph;
}

/** A PNG of terminal emulators' screens, each with its theme, in rows of `across`. */
export function picture(screens, across) {
	const [paneWidth, paneHeight] = [
		(Math.max(...screens.map(one => one.columns)) + 2) * width,
		(Math.max(...screens.map(one => one.rows)) + 1) * height,
	];
	const panes = screens.map(({svg, theme}, index) => {
		const [x, y] = [(index % across) * (paneWidth + 6), Math.floor(index / across) * (paneHeight + 6)];
		return `<g transform="translate(${x} ${y})"><rect width="${paneWidth}" height="${paneHeight}" rx="8" fill="${theme.fill}"/><g transform="translate(${width} ${height / 2})">${svg}</g></g>`;
	});
	const size = `width="${across * (paneWidth + 6) - 6}" height="${Math.ceil(screens.length / across) * (paneHeight + 6) - 6}"`;
	const font = 'font-family="DejaVu Sans Mono, Menlo, Consolas" font-size="16.7"';
	return new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>${panes.join('')}</svg>`)
		.render()
		.asPng();
}

/** What a terminal emulator shows now, ready for `picture`. */
export function capture(terminal, theme = themes.dark) {
	const buffer = terminal.buffer.active;
	let svg = '';
	for (let y = 0; y < terminal.rows; y++) {
		for (let x = 0; x < terminal.cols; x++)
			svg += drawCell(buffer.getLine(buffer.baseY + y).getCell(x), x, y, theme);
	}

	return {svg, theme, columns: terminal.cols, rows: terminal.rows};
}
