import type {Look} from './look.js';

type Environment = Record<string, string | undefined>;

// Nearly every terminal has 256 colours and Unicode, whatever it is called, so only those without are named.
const hardware = /^(vt\d|wy\d)/;
const monochrome = /^(vt\d|wy\d)|-(m|mono)$/;
const consoles = /^(linux|cons25|ansi|pcansi|cygwin)/;
const fewColours = /^rxvt$|-(8|16|88)?color$/;

/** What a terminal can show, as far as its name tells. */
export function lookOf({TERM = '', COLORTERM}: Environment): Look {
	const basic = hardware.test(TERM) || consoles.test(TERM) || (fewColours.test(TERM) && !COLORTERM);
	return {
		colours: basic ? 'basic' : 'full',
		glyphs: hardware.test(TERM) ? 'ascii' : consoles.test(TERM) ? 'console' : 'unicode',
	};
}

/** Adjusts the variables that Ink and chalk read as they load. Call it before importing either. */
export function prepareEnvironment(env: Environment): void {
	// With the first two Ink draws no frames, and with the last it looks for its developer tools.
	delete env.CI;
	delete env.CONTINUOUS_INTEGRATION;
	delete env.DEV;
	const wanted =
		env.FORCE_COLOR === undefined ? !monochrome.test(env.TERM ?? '') : !/^(0|false)$/.test(env.FORCE_COLOR);
	// The screens draw in 256 colours or in none; the painter makes do with fewer.
	env.FORCE_COLOR = wanted && !env.NO_COLOR ? '2' : '0';
}
