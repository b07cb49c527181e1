import type {Look} from './look.js';

type Environment = Record<string, string | undefined>;

// Nearly every terminal has 256 colours and Unicode, whatever it is called, so only those without are named.
const hardware = /^(vt\d|wy\d)/;
const monochrome = /^(vt\d|wy\d)|-(m|mono)$/;
const consoles = /^(linux|cons25|ansi|pcansi|cygwin)/;
const fewColours = /^rxvt$|-(8|16|88)?color$/;

/** tmux answers the probe as a terminal that knows UTF-8, but passes symbols on only if the locale has it. */
function isTmuxWithoutUtf8({TMUX, LC_ALL, LC_CTYPE, LANG = ''}: Environment): boolean {
	const locale = LC_ALL || LC_CTYPE || LANG;
	return TMUX !== undefined && !/utf-?8/i.test(locale);
}

/** What a terminal can show, as far as its variables tell. */
export function lookOf(env: Environment): Look {
	const {TERM = '', COLORTERM} = env;
	if (hardware.test(TERM)) return {colours: 'basic', glyphs: 'ascii'};
	if (consoles.test(TERM)) return {colours: 'basic', glyphs: 'console'};
	return {
		colours: fewColours.test(TERM) && !COLORTERM ? 'basic' : 'full',
		glyphs: isTmuxWithoutUtf8(env) ? 'ascii' : 'unicode',
	};
}

function wantsColour({NO_COLOR, FORCE_COLOR, TERM = ''}: Environment): boolean {
	if (NO_COLOR) return false;
	if (FORCE_COLOR !== undefined) return !/^(0|false)$/.test(FORCE_COLOR);
	return !monochrome.test(TERM);
}

/** Adjusts the variables that Ink and chalk read as they load. Call it before importing either. */
export function prepareEnvironment(env: Environment): void {
	// Ink would look for its developer tools.
	delete env.DEV;
	// The screens draw in 256 colours or in none; the painter makes do with fewer.
	env.FORCE_COLOR = wantsColour(env) ? '2' : '0';
}
